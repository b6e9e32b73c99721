// Makes text fit by shortening the names in it.
import { characters } from '../../common/index.js';
import type { Player, Seat } from '../../engine/index.js';
import { listSeparator, type Piece, plainText, who } from '../../view/index.js';
import { type Run, runsOf, type Styled, widthOf } from './styled.js';
import { cutToFit, ellipsisIn, firstThatFit, widest, width } from './width.js';
import { fillLines } from './wrap.js';

/** A name keeps this many cells for as long as its list can go on to another line. */
const shortestName = 8;

/**
 * Shortens a name so that it cannot be taken for that of another seat. It loses its end if that
 * will do, or else its middle. Failing that, it ends in the number of its seat.
 */
export function fitName({ text, seat = 0, otherNames = [] }: Piece, columns: number): string {
  if (width(text) <= columns) return text;
  const ellipsis = ellipsisIn(columns);
  const room = columns - width(ellipsis);
  for (const roomForEnd of [0, Math.floor(room / 2)]) {
    const start = firstThatFit(characters(text), room - roomForEnd).join('');
    const end = firstThatFit(characters(text).reverse(), roomForEnd).reverse().join('');
    if (!otherNames.some((other) => other.startsWith(start) && other.endsWith(end)))
      return start + ellipsis + end;
  }
  return `${cutToFit(text, columns - 1)}${seat + 1}`;
}

export const withShortNames = (line: Styled, columns: number): Run[] =>
  runsOf(line).map((run) => (run.isName ? { ...run, text: fitName(run, columns) } : run));

/** Gives the name of a seat's player, in at most this many columns. */
export const shortName = (players: readonly Player[], seat: Seat, columns: number): string =>
  plainText(withShortNames(who({ players }, seat), columns));

/** Makes a line fit by shortening the names in it. If that is not enough, it cuts off the end. */
export function fitLine(line: Styled, columns: number): readonly Run[] {
  const excess = widthOf(line) - columns;
  if (excess <= 0) return runsOf(line);
  let room = columns;
  // Once a run has been cut, those after it get no room.
  return withShortNames(line, Math.max(4, widestName(line) - excess)).map((run) => {
    const text = cutToFit(run.text, room);
    room = text === run.text ? room - width(text) : 0;
    return { ...run, text };
  });
}

const widestName = (line: Styled): number =>
  widest(runsOf(line).flatMap(({ text, isName }) => (isName ? text : [])));

/** The items of a list. Each but the last ends in its comma. */
function itemsOf(list: Styled): Run[][] {
  const items: Run[][] = [[]];
  for (const run of runsOf(list)) {
    const endsItem = run.text === listSeparator;
    items.at(-1)!.push(endsItem ? { text: ',' } : run);
    if (endsItem) items.push([]);
  }
  return items;
}

/** The fewest columns in which a list loses only the ends of its names, on one line or several. */
export function leastRoom(list: Styled, { isOneLine }: { isOneLine: boolean }): number {
  const short = withShortNames(list, shortestName);
  return isOneLine ? widthOf(short) : Math.max(...itemsOf(short).map(widthOf));
}

/**
 * Fits a list on one line if names of at least `least` cells allow it, and otherwise on several.
 * Only names are cut, so every score stays whole.
 */
export function fitList(list: Styled, columns: number, least = shortestName): Styled[] {
  for (let room = Math.max(least, widestName(list)); room >= least; room--) {
    const line = withShortNames(list, room);
    if (widthOf(line) <= columns) return [line];
  }
  const items = itemsOf(list).map((item) => {
    const room = columns - (widthOf(item) - widestName(item));
    return withShortNames(item, Math.max(4, Math.min(12, room)));
  });
  return fillLines(items, columns, ' ');
}
