// Draws a line of the screen as SVG. It uses attributes, because a style sheet would also affect
// the page around the film.
import { type Run, width } from '../../render/index.js';
import { type SvgStyle, svgStyleOf } from './svg-style.js';

export const cell = { width: 10, height: 20 };

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML allows neither U+FFFE nor U+FFFF, so those become the replacement character. */
export const escapeXml = (text: string) =>
  text.replace(/[&<>"]/g, (character) => entities[character]!).replace(/[\ufffe\uffff]/g, '\ufffd');

/** A stretch of cells that one path can draw, with the attributes that colour it. */
interface Shape {
  readonly column: number;
  readonly cells: number;
  readonly attributes: string;
  /** Gives the path from the top left corner of a stretch that is this wide. */
  readonly path: (across: number) => string;
}

interface Words {
  readonly column: number;
  readonly element: (x: number) => string;
}

/** Backgrounds come first, since the rest is drawn on them. */
export interface RunDrawing {
  readonly backgrounds: Shape[];
  readonly shapes: Shape[];
  readonly words: Words[];
}

const block = (height: number) => (across: number) => `h${across}v${height}h-${across}`;

/**
 * Lines, blocks and pips are drawn as shapes. They then join up in any font, and cost a browser
 * less than text.
 */
const paths: Record<string, Shape['path']> = {
  '─': (across) => `m0 10h${across}`,
  '│': () => 'm5 0v20',
  '╭': () => 'm10 10q-5 0-5 5v5',
  '╮': () => 'm0 10q5 0 5 5v5',
  '╰': () => 'm10 10q-5 0-5-5v-5',
  '╯': () => 'm0 10q5 0 5-5v-5',
  '●': () => 'm5 10h.1',
  '·': (across) => `m4 10h${across - 8}`,
  '▀': block(10),
  '▄': (across) => `m0 10${block(10)(across)}`,
  '█': block(20),
  '▒': block(20),
};

function attributesOf(character: string, { colour, alpha }: SvgStyle): string {
  const stroke = `fill="none" stroke="${colour}${alpha}" stroke-width=`;
  if (character === '●') return `${stroke}"9" stroke-linecap="round" shape-rendering="auto"`;
  if (character === '·') return `${stroke}"2" stroke-dasharray="2 8"`;
  if ('─│╭╮╰╯'.includes(character)) return `${stroke}"1.4" shape-rendering="auto"`;
  // A shaded block is a full one that is half transparent.
  return `fill="${colour}${character === '▒' ? '73' : alpha}"`;
}

/** The text is stretched to its cells, so that columns line up whatever the font. */
function textElement(text: string, { colour, alpha, weight }: SvgStyle): Words['element'] {
  const attributes = `y="15" fill="${colour}${alpha}"${weight} textLength="${cell.width * width(text)}"`;
  return (x) => `<text x="${x}" ${attributes}>${escapeXml(text)}</text>`;
}

const shapes = Object.keys(paths).join('');
/** This matches a row of one shape that joins up, any other shape, or words up to a wide gap. */
const stretches = new RegExp(`([─·▀▄█▒])\\1*|[${shapes}]|[^ ${shapes}](?: ?[^ ${shapes}])*`, 'gu');

/** Gives the shapes and words that draw a run. Their columns count from the run's start. */
export function drawRun(run: Run): RunDrawing {
  const style = svgStyleOf(run);
  const drawing: RunDrawing = { backgrounds: [], shapes: [], words: [] };
  if (style.background)
    drawing.backgrounds.push({
      column: 0,
      cells: width(run.text),
      attributes: `fill="${style.background}"`,
      path: block(20),
    });
  for (const { 0: text, index } of run.text.matchAll(stretches)) {
    const [column, path] = [width(run.text.slice(0, index)), paths[text[0]!]];
    if (path)
      drawing.shapes.push({
        column,
        cells: text.length,
        attributes: attributesOf(text[0]!, style),
        path,
      });
    else drawing.words.push({ column, element: textElement(text, style) });
  }
  return drawing;
}

/** A run's drawing, and the column at which the run starts. */
export interface PlacedRun {
  readonly drawing: RunDrawing;
  readonly start: number;
}

/** Shapes with the same attributes become one path. They are cut at `from` and at `to`. */
function drawShapes(
  line: readonly PlacedRun[],
  layer: 'backgrounds' | 'shapes',
  from: number,
  to: number,
) {
  const stretchesByAttributes = new Map<
    string,
    { left: number; right: number; path: Shape['path'] }[]
  >();
  for (const { drawing, start } of line)
    for (const { column, cells, attributes, path } of drawing[layer]) {
      const [left, right] = [Math.max(from, start + column), Math.min(to, start + column + cells)];
      if (left >= right) continue;
      const same = stretchesByAttributes.get(attributes) ?? [];
      stretchesByAttributes.set(attributes, same);
      if (layer === 'backgrounds' && same.at(-1)?.right === left) same.at(-1)!.right = right;
      else same.push({ left, right, path });
    }
  return [...stretchesByAttributes].map(([attributes, same]) => {
    const d = same.map(
      ({ left, right, path }) => `M${cell.width * left} 0${path(cell.width * (right - left))}`,
    );
    return `<path ${attributes} d="${d.join('')}"/>`;
  });
}

/** The part of a line between two columns. Words belong to the part in which they begin. */
export function drawPart(line: readonly PlacedRun[], from: number, to: number): string {
  const words = line.flatMap(({ drawing, start }) =>
    drawing.words
      .filter(({ column }) => start + column >= from && start + column < to)
      .map(({ column, element }) => element(cell.width * (start + column))),
  );
  return [
    ...drawShapes(line, 'backgrounds', from, to),
    ...drawShapes(line, 'shapes', from, to),
    ...words,
  ].join('');
}
