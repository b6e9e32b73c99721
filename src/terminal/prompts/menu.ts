// Every menu, asked with inquirer's select.
import {
  bold,
  cutToFit,
  faint,
  fillLines,
  fitLine,
  fitList,
  fitName,
  glyph,
  padEnd,
  type Size,
  type Styled,
  toAnsi,
  widest,
  width,
  wrap,
  wrapAll,
} from '../../render/index.js';
import { Back, type Choice, Exit, type Menu } from '../../session/ui.js';
import { hasNames, type Sentence, sentence } from '../../view/index.js';
import type { TakenKeys } from '../keys/taken-keys.js';
import { ask, loadInquirer, type Terminal } from './ask.js';
import type { Prompt } from './inquirer.js';

/** In a low window, a game above the menu still gets this many rows. */
const leastBoardRows = 4;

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
  return fitList(description, columns).map((line) => fitLine(line, columns));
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
    // A name is cut to fit its column, but any other label gets a line of its own, above its description.
    const hasOwnLine = seat === undefined && width(label) > labelWidth;
    const indent = hasOwnLine ? 2 : labelWidth + 2;
    const lines = drawDescription(description, columns - indent).map(
      (line, row) =>
        sentence`${padEnd(row === 0 && !hasOwnLine ? labelIn(labelWidth) : '', indent)}${line}`,
    );
    return hasOwnLine ? [labelIn(columns), ...lines] : lines;
  });
}

/**
 * Makes inquirer's question for a menu. Under a board it has no legend, until a wrong key shows
 * that one is needed.
 */
function selectOf(
  menu: Menu<unknown>,
  size: Size,
  isUnderBoard: boolean,
  hadStrayKey = false,
): Prompt & { itemsOnPage: number } {
  const { choices, initial = 0, preface, isMain, escapeLabel = 'Back' } = menu;
  const { columns } = size;
  const rows = size.rows - (isUnderBoard ? leastBoardRows : 0);
  // inquirer puts its pointer and a space before each choice.
  const names = drawChoices(choices, columns - 2);
  const length = names.flat().length;
  const hasPreface = preface && !(isUnderBoard && rows < 8);
  const question = wrapAll(
    [...(hasPreface ? [preface] : []), bold(menu.questionOnBoard ?? menu.question)],
    columns,
  );
  function legendWith(upDown: string): Styled[] {
    if (isUnderBoard && !hadStrayKey) return [];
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
  const pageSize = Math.max(1, Math.min(length, rows - question.length - legendRows));
  return {
    type: 'select',
    message: question.map(toAnsi).join('\n'),
    choices: choices.map((choice, index) => ({
      name: names[index]!.map(toAnsi).join('\n  '),
      short: choice.label,
      value: choice,
    })),
    default: choices[initial],
    pageSize,
    itemsOnPage: Math.max(1, Math.floor((pageSize * choices.length) / length)),
    legend: legendWith(pageSize < length ? 'More' : 'Move')
      .map(toAnsi)
      .join('\n'),
    rows: question.length + pageSize + legendRows,
  };
}

export async function askMenu<Value>(
  terminal: Terminal,
  menu: Menu<Value>,
  isUnderBoard: boolean,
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
  const prompt = (size: Size) => selectOf({ ...menu, initial }, size, isUnderBoard, hadStrayKey);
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
        pointer = (pointer + pointerSteps[name]! + items) % items;
        return { kind: 'pass', key: { name } };
      }
      if (movesPointer(name)) {
        initial = pointer = itemAfterKey(
          name,
          pointer,
          items,
          prompt(terminal.screen.room()).itemsOnPage,
        );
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
  const prompt = selectOf(menu, screen.room(), false);
  openPrompt(screen, prompt, new AbortController()).answer.catch(() => undefined);
}
