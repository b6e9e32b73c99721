import type { Named, Phrase } from '../engine/index.js';
import { seatInk } from './colours.js';
import { fit, flow, widest, width } from './text.js';

/** A name keeps this many cells for as long as its phrase can go on to another line. */
const shortestName = 8;

function draw({ name, rest = '', seat }: Named, room: number): string {
  const fitted = fit(name, room);
  return (seat === undefined ? fitted : seatInk(seat)(fitted)) + rest;
}

/** The least room in which a phrase keeps all but the ends of its names. */
export function leastRoom(phrase: Phrase, isOneLine: boolean): number {
  if (typeof phrase === 'string') return width(phrase);
  const items = phrase.map((item) => draw(item, shortestName));
  return isOneLine ? width(items.join(', ')) : widest(items) + Number(items.length > 1);
}

/** One line if shorter names allow it, and otherwise several. What follows a name is never cut. */
export function fitPhrase(phrase: Phrase, columns: number, least = shortestName): string[] {
  if (typeof phrase === 'string') return [phrase];
  const items = (room: (item: Named) => number) =>
    phrase.map((item, index) => draw(item, room(item)) + (index < phrase.length - 1 ? ',' : ''));
  const names = phrase.map(({ name }) => width(name));
  const spare = columns - width(phrase.map(({ rest }) => rest).join(', '));
  for (let room = Math.max(least, ...names); room >= least; room--) {
    if (names.reduce((used, cells) => used + Math.min(cells, room), 0) <= spare)
      return [items(() => room).join(' ')];
  }
  return flow(
    items(({ rest = '' }) =>
      Math.max(4, Math.min(12, columns - width(rest) - Number(phrase.length > 1))),
    ),
    columns,
    ' ',
  );
}
