// Every menu, asked with inquirer's select.
import { range } from '../../common/index.js';
import {
  bold,
  cutToFit,
  faint,
  fillLines,
  fitList,
  fitName,
  glyph,
  leastRoom,
  padEnd,
  type Size,
  type Styled,
  toAnsi,
  widest,
  width,
  withShortNames,
  wrap,
  wrapAll,
} from '../../render/index.js';
import { Back, type Choice, Exit, headingAbove, type Menu } from '../../session/ui.js';
import { hasNames, type Sentence, sentence } from '../../view/index.js';
import type { TakenKeys } from '../keys/taken-keys.js';
import { ask, loadInquirer, type Terminal } from './ask.js';
import type { Prompt } from './inquirer.js';

/** In a low window, a game above the menu still gets this many rows. */
const leastBoardRows = 4;

/** Where a menu stands on the screen. */
export type MenuPlace =
  /** The menu takes the rows that it needs, and a logo above it gets the rest. */
  | { readonly kind: 'under-logo' }
  /**
   * The menu leaves a few rows for the game, and has no legend until a wrong key shows that one is
   * needed.
   */
  | { readonly kind: 'under-game' }
  /** The menu fills the window below this many rows, with its legend on the last row. */
  | { readonly kind: 'on-page'; readonly rowsAbove: () => number };

function rowsKeptAbove(place: MenuPlace): number {
  switch (place.kind) {
    case 'under-logo':
      return 0;
    case 'under-game':
      return leastBoardRows;
    case 'on-page':
      return place.rowsAbove();
  }
}

/** A list with headings has a top and a bottom. In any other, the pointer goes round. */
const goesRound = ({ choices }: Menu<unknown>) => !choices.some(({ group }) => group);

const movesPointer = (name: string) => /^(up|down|j|k|\d|home|end|page-up|page-down)$/.test(name);

/** inquirer moves the pointer for these keys, by this many items. */
const pointerSteps: Record<string, number> = { up: -1, k: -1, down: 1, j: 1 };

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

function drawDescription(description: Sentence, columns: number): Styled[] {
  if (!hasNames(description)) return wrap(faint(description), columns);
  if (leastRoom(description, false) <= columns) return fitList(description, columns);
  return wrap(withShortNames(description, columns - 1), columns);
}

/** The lines of each choice. They have its label, and its description in a column beside that. */
function drawChoices(choices: readonly Choice<unknown>[], columns: number): Styled[][] {
  const described = choices.filter(({ description }) => description);
  const labelWidth = Math.min(Math.floor(columns / 2), widest(described.map(({ label }) => label)));
  const names = choices.flatMap(({ label, seat }) => (seat === undefined ? [] : label));
  return choices.map(({ label, description, seat }) => {
    const otherNames = names.filter((name) => name !== label);
    const labelIn = (room: number): Styled =>
      seat === undefined
        ? cutToFit(label, room)
        : [{ text: fitName({ text: label, seat, otherNames }, room), seat }];
    if (!description) return [labelIn(columns)];
    // A name is cut to fit its column, but any other label gets a line of its own, above its
    // description.
    const hasOwnLine = seat === undefined && width(label) > labelWidth;
    const indent = hasOwnLine ? 2 : labelWidth + 2;
    const lines = drawDescription(description, columns - indent).map(
      (line, row) =>
        sentence`${padEnd(row === 0 && !hasOwnLine ? labelIn(labelWidth) : '', indent)}${line}`,
    );
    return hasOwnLine ? [labelIn(columns), ...lines] : lines;
  });
}

/** Makes inquirer's question for a menu. */
function selectOf(
  menu: Menu<unknown>,
  size: Size,
  place: MenuPlace,
  hadStrayKey = false,
): Prompt & { itemsOnPage: number } {
  const { choices, initial = 0, preface, isMain, escapeLabel = 'Back' } = menu;
  const { columns } = size;
  const rows = size.rows - rowsKeptAbove(place);
  const isUnderGame = place.kind === 'under-game';
  // inquirer puts its pointer and a space before each choice.
  const names = drawChoices(choices, columns - 2);
  const headings = choices.map((_, index) => headingAbove(choices, index));
  const length = names.flat().length + headings.filter(Boolean).length;
  const hasPreface = preface && !(isUnderGame && rows < 8);
  const question = wrapAll(
    [...(hasPreface ? [preface] : []), bold(menu.questionOnBoard ?? menu.question)],
    columns,
  );
  function legendWith(upDown: string): Styled[] {
    if (isUnderGame && !hadStrayKey) return [];
    const keys = [
      `${glyph('upDown')} ${upDown}`,
      'Enter Choose',
      ...(isMain ? [] : [`Esc ${escapeLabel}`]),
      'q Exit',
    ];
    return hadStrayKey
      ? fillLines(keys.with(0, `Keys: ${keys[0]}`), columns)
      : fillLines(keys, columns).map(faint);
  }
  // inquirer leaves an empty line above the legend.
  const legendRows = legendWith('More').length && legendWith('More').length + 1;
  const room = Math.max(1, rows - question.length - legendRows);
  const pageSize = Math.min(length, room);
  const emptyRows = place.kind === 'on-page' ? room - pageSize : 0;
  const legend = [
    ...range(emptyRows).map(() => ''),
    ...legendWith(pageSize < length ? 'More' : 'Move'),
  ];
  return {
    type: 'select',
    message: question.map(toAnsi).join('\n'),
    choices: choices.flatMap((choice, index) => {
      const heading = headings[index];
      const item = {
        name: names[index]!.map(toAnsi).join('\n  '),
        short: choice.label,
        value: choice,
      };
      return heading ? [{ type: 'separator', separator: toAnsi(faint(heading)) }, item] : [item];
    }),
    loop: goesRound(menu),
    default: choices[initial],
    pageSize,
    itemsOnPage: Math.max(1, Math.floor((pageSize * choices.length) / length)),
    legend: legend.map(toAnsi).join('\n'),
    rows: question.length + pageSize + emptyRows + legendRows,
  };
}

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
  /**
   * `initial` is the item on which the prompt opens, and `pointer` is the one that has been reached
   * since.
   */
  let { initial = 0 } = menu;
  let pointer = initial;
  const prompt = (size: Size) => selectOf({ ...menu, initial }, size, place, hadStrayKey);
  const choice = await ask<Choice<Value>>(terminal, {
    prompt,
    keys,
    onKey({ name, text }) {
      // Whoever uses a menu's own keys has stopped tapping Roll, so Enter need not be ignored any
      // longer.
      if (keys.takes({ name }) || name === 'escape') terminal.keyboard.ignoreKeys([]);
      if (name === 'q') throw new Exit();
      if (name === 'escape' && !menu.isMain) throw new Back();
      const shortcut = menu.choices.find(({ key }) => key === name);
      if (shortcut) return { kind: 'answer', answer: shortcut };
      if (name === 'return') return { kind: 'pass', key: { name } };
      if (name in pointerSteps) {
        const next = pointer + pointerSteps[name]!;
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
