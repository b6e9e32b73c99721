// The five levels as a track, with a mark where the person stands and a ring where they stood.
import { range, sum } from '../../common/index.js';
import { joined, sentence } from '../../view/index.js';
import { glyph } from '../canvas/glyphs.js';
import { seatColour } from '../canvas/palette.js';
import { bold, faint, highlight, inColour, padEnd, type Styled } from '../canvas/styled.js';
import { spaces } from '../canvas/width.js';

export interface LevelTrack {
  /** The names of the levels, from the lowest up. */
  readonly names: readonly string[];
  /** A place is the index of a level, plus the share of the way through it. */
  readonly reached?: {
    readonly level: number;
    readonly place: number;
    readonly earlierPlace?: number;
    /** Names the level, for where there is no track. */
    readonly words: string;
  };
  /** Says what the marks show, or what it takes to get a level. */
  readonly words: string;
}

const label = 'Level';
const widestGap = 2;

export const levelInWords = ({ reached, words }: LevelTrack): string[] =>
  reached ? [reached.words, words] : [words];

/** `widths` has the cells of each level. */
function drawTrack(reached: NonNullable<LevelTrack['reached']>, widths: readonly number[]): Styled {
  const cells = sum(widths);
  function cellOf(place: number) {
    const level = Math.floor(place);
    const inLevel = Math.floor((place - level) * (widths[level] ?? 0));
    return Math.min(cells - 1, sum(widths.slice(0, level)) + inLevel);
  }
  const now = cellOf(reached.place);
  const earlier = cellOf(reached.earlierPlace ?? reached.place);
  function drawCell(cell: number): Styled {
    if (cell === now) return bold(inColour(glyph('pip'), seatColour(0)));
    if (cell === earlier) return faint(glyph('ring'));
    return cell < now ? inColour(glyph('heavyAcross'), seatColour(0)) : faint(glyph('across'));
  }
  return joined(range(cells).map(drawCell), '');
}

export function drawLevelTrack(track: LevelTrack, columns: number): Styled[] {
  const { names, reached, words } = track;
  // Each name has a cell on either side, for its highlight.
  const spare = columns - label.length - sum(names.map((name) => name.length + 2));
  if (spare < 0) return levelInWords(track);
  const gap = Math.min(widestGap, Math.floor(spare / (names.length + 1)));
  const widths = names.map((name) => name.length + 2 + gap);
  const drawnNames = names.map((name, level) =>
    padEnd(
      level === reached?.level ? highlight(name, seatColour(0)) : faint(` ${name}`),
      widths[level]!,
    ),
  );
  const heading = sentence`${bold(label)}${spaces(gap)}${joined(drawnNames, '')}`;
  if (!reached) return [heading, words];
  const indent = spaces(label.length + gap);
  const marks = sentence`${indent}${drawTrack(reached, widths)}`;
  return [heading, marks, indent.length + words.length <= columns ? indent + words : words];
}
