import type { Named, Phrase } from '../../common/index.js';
import { joined, type Sentence } from '../../view/index.js';
import { flow, widthOf } from './styled.js';
import { fitName, width } from './width.js';

/** A name keeps this many cells for as long as its phrase can go on to another line. */
const shortestName = 8;

const shortened = (
  { name, rest = '', seat, otherNames }: Named,
  room: number,
  end = '',
): Sentence => [
  { text: fitName({ text: name, seat, otherNames }, room), seat },
  { text: rest + end },
];

/** The least room in which a phrase keeps all but the ends of its names. */
export function leastRoom(phrase: Phrase, isOneLine: boolean): number {
  if (typeof phrase === 'string') return width(phrase);
  const items = phrase.map((item) => shortened(item, shortestName));
  if (isOneLine) return widthOf(joined(items, ', '));
  return Math.max(0, ...items.map(widthOf)) + Number(items.length > 1);
}

/** One line if shorter names allow it, and otherwise several. What follows a name is never cut. */
export function fitPhrase(phrase: Phrase, columns: number, least = shortestName): Sentence[] {
  if (typeof phrase === 'string') return [phrase];
  const items = (room: (item: Named) => number) =>
    phrase.map((item, index) => shortened(item, room(item), index < phrase.length - 1 ? ',' : ''));
  const names = phrase.map(({ name }) => width(name));
  const spare = columns - width(phrase.map(({ rest }) => rest).join(', '));
  for (let room = Math.max(least, ...names); room >= least; room--) {
    if (names.reduce((used, cells) => used + Math.min(cells, room), 0) <= spare)
      return [joined(items(() => room))];
  }
  return flow(
    items(({ rest = '' }) =>
      Math.max(4, Math.min(12, columns - width(rest) - Number(phrase.length > 1))),
    ),
    columns,
    ' ',
  );
}
