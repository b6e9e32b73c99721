// Draws one page of a set in its frame, as a pure function from the set and a size to lines.
import { range } from '../../common/index.js';
import { joined, sentence } from '../../view/index.js';
import { drawBlocks, heightOf } from '../canvas/blocks.js';
import { fitName } from '../canvas/fit-names.js';
import { glyph } from '../canvas/glyphs.js';
import { seatColour } from '../canvas/palette.js';
import { bold, faint, highlight, padStart, type Styled, widthOf } from '../canvas/styled.js';
import type { Size } from '../canvas/width.js';
import { wrap, wrapAll } from '../canvas/wrap.js';
import type { PageSet } from './page.js';

const longestTab = 14;

/** Gives as many of the tabs as fit, with the open one always among them. */
function drawTabs(tabs: readonly string[], open: number, columns: number): Styled {
  const drawn = tabs.map((tab, index) => {
    const otherNames = tabs.toSpliced(index, 1);
    const text = fitName({ text: tab, seat: index, otherNames }, longestTab);
    return index === open ? highlight(text, seatColour(0)) : faint(` ${text} `);
  });
  const more = glyph('ellipsis');
  // The tabs come in fixed groups, so that they hold still until the open one leaves its group.
  for (let groupSize = tabs.length; groupSize > 0; groupSize--) {
    const groups = range(Math.ceil(tabs.length / groupSize)).map((group) => {
      const [start, end] = [group * groupSize, (group + 1) * groupSize];
      return sentence`${start > 0 ? more : ''}${joined(drawn.slice(start, end))}${end < tabs.length ? more : ''}`;
    });
    if (groups.every((group) => widthOf(group) <= columns))
      return groups[Math.floor(open / groupSize)]!;
  }
  return '';
}

function drawPageTitle({ pages }: PageSet, open: number, columns: number): Styled[] {
  const title = bold(pages[open]!.title);
  const tabs = pages.flatMap(({ tab }) => tab ?? []);
  if (tabs.length === 0) return wrap(title, columns);
  const room = columns - widthOf(title) - 1;
  return [sentence`${title} ${padStart(drawTabs(tabs, open, room), room)}`];
}

export interface DrawnPage {
  readonly title: readonly Styled[];
  readonly body: readonly Styled[];
}

/** The body may be higher than the window if no layout fits, and then has to be scrolled. */
export function drawPage(set: PageSet, open: number, { columns, rows }: Size): DrawnPage {
  const page = set.pages[open]!;
  const title = drawPageTitle(set, open, columns);
  const room = { columns, rows: rows - title.length };
  const layout = page.layouts(room).find((blocks) => heightOf(blocks) <= room.rows);
  if (layout) return { title, body: drawBlocks(layout, columns).lines() };
  // A small window cannot spare several rows for a title, so only its first row stays.
  return {
    title: title.slice(0, 1),
    body: [...title.slice(1), ...wrapAll(page.lines(columns), columns)],
  };
}
