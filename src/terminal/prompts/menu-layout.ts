// Lays a menu out as a question for inquirer's select.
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
import { type Choice, headingAbove, type Menu } from '../../session/ui.js';
import { hasNames, type Sentence, sentence } from '../../view/index.js';
import type { Prompt } from './inquirer.js';

/** In a low window, a game above the menu still gets this many rows. */
const leastBoardRows = 4;

/** Where a menu stands on the screen. */
export type MenuPlace =
  /** The menu takes the rows that it needs, and a logo above it gets the rest. */
  | { readonly kind: 'under-logo' }
  /** The menu leaves a few rows for the game, and has no legend until a wrong key is pressed. */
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
export const goesRound = ({ choices }: Menu<unknown>) => !choices.some(({ group }) => group);

function drawDescription(description: Sentence, columns: number): Styled[] {
  if (!hasNames(description)) return wrap(faint(description), columns);
  // A list is broken only at its commas, unless one of its items is too long for a line.
  if (leastRoom(description, { isOneLine: false }) <= columns) return fitList(description, columns);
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
    // A name is cut to fit its column, but any other label gets a line above its description.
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
export function selectOf(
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
  const choiceLines = drawChoices(choices, columns - 2);
  const headings = choices.map((_, index) => headingAbove(choices, index));
  const listRows = choiceLines.flat().length + headings.filter(Boolean).length;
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
  const legendLines = legendWith('More').length;
  const legendRows = legendLines > 0 ? legendLines + 1 : 0;
  const room = Math.max(1, rows - question.length - legendRows);
  const pageSize = Math.min(listRows, room);
  const emptyRows = place.kind === 'on-page' ? room - pageSize : 0;
  const legend = [
    ...range(emptyRows).map(() => ''),
    ...legendWith(pageSize < listRows ? 'More' : 'Move'),
  ];
  return {
    type: 'select',
    message: question.map(toAnsi).join('\n'),
    choices: choices.flatMap((choice, index) => {
      const heading = headings[index];
      const item = {
        name: choiceLines[index]!.map(toAnsi).join('\n  '),
        short: choice.label,
        value: choice,
      };
      return heading ? [{ type: 'separator', separator: toAnsi(faint(heading)) }, item] : [item];
    }),
    loop: goesRound(menu),
    default: choices[initial],
    pageSize,
    itemsOnPage: Math.max(1, Math.floor((pageSize * choices.length) / listRows)),
    legend: legend.map(toAnsi).join('\n'),
    rows: question.length + pageSize + emptyRows + legendRows,
  };
}
