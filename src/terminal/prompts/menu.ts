// Every menu, asked with inquirer's select.
import type { Size } from '../../render/index.js';
import { Back, type Choice, Exit, type Menu } from '../../session/ui.js';
import type { TakenKeys } from '../keys/taken-keys.js';
import { ask, loadInquirer, type Terminal } from './ask.js';
import { goesRound, type MenuPlace, selectOf } from './menu-layout.js';

const movesPointer = (name: string) => /^(up|down|j|k|\d|home|end|page-up|page-down)$/.test(name);

/** inquirer moves the pointer for these keys, by this many items. */
const pointerMoves: Record<string, number> = { up: -1, k: -1, down: 1, j: 1 };

/**
 * Gives the item to which any other key moves the pointer. Digits are handled here, because
 * inquirer would join two into one number.
 */
function itemAfterKey(key: string, pointer: number, items: number, itemsOnPage: number): number {
  if (key === 'home') return 0;
  if (key === 'end') return items - 1;
  if (key === 'page-up') return Math.max(0, pointer - itemsOnPage);
  if (key === 'page-down') return Math.min(items - 1, pointer + itemsOnPage);
  return Number(key) >= 1 && Number(key) <= items ? Number(key) - 1 : pointer;
}

export const keysOfMenu = ({ choices }: Pick<Menu<unknown>, 'choices'>): TakenKeys => ({
  takes: ({ name }) =>
    movesPointer(name) || name === 'q' || choices.some(({ key }) => key === name),
  leadsTo: { return: 'unknown' },
});

/** `onPointer` is told the index of the choice to which the pointer has moved. */
export async function askMenu<Value>(
  terminal: Terminal,
  menu: Menu<Value>,
  place: MenuPlace,
  onPointer?: (pointer: number) => void,
): Promise<Value> {
  const keys = keysOfMenu(menu);
  const items = menu.choices.length;
  let hadStrayKey = false;
  /** The prompt opens on the item `initial`, and has reached `pointer` since. */
  let { initial = 0 } = menu;
  let pointer = initial;
  const prompt = (size: Size) => selectOf({ ...menu, initial }, size, place, hadStrayKey);
  const choice = await ask<Choice<Value>>(terminal, {
    prompt,
    keys,
    onKey({ name, text }) {
      // Whoever uses a menu's own keys has stopped tapping Roll, so Enter may work again.
      if (keys.takes({ name }) || name === 'escape') terminal.keyboard.pause.stop();
      if (name === 'q') throw new Exit();
      if (name === 'escape' && !menu.isMain) throw new Back();
      const shortcut = menu.choices.find(({ key }) => key === name);
      if (shortcut) return { kind: 'answer', answer: shortcut };
      if (name === 'return') return { kind: 'pass', key: { name } };
      if (name in pointerMoves) {
        const next = pointer + pointerMoves[name]!;
        if (goesRound(menu) || menu.choices[next]) pointer = (next + items) % items;
        onPointer?.(pointer);
        return { kind: 'pass', key: { name } };
      }
      if (movesPointer(name)) {
        initial = pointer = itemAfterKey(
          name,
          pointer,
          items,
          prompt(terminal.screen.room()).itemsOnPage,
        );
        onPointer?.(pointer);
        return { kind: 'reopen' };
      }
      if (text?.trim() && !hadStrayKey) {
        hadStrayKey = true;
        terminal.screen.eraseQuestion();
      }
      return { kind: 'ignore' };
    },
  });
  return choice.value;
}

/** Shows a menu that gets no keys. It stays until the next question erases it. */
export async function previewMenu({ screen }: Terminal, menu: Menu<unknown>): Promise<void> {
  const { openPrompt } = await loadInquirer();
  const prompt = selectOf(menu, screen.room(), { kind: 'under-logo' });
  openPrompt(screen, prompt, new AbortController()).answer.catch(() => undefined);
}
