// A run of a line as SVG. It has attributes and no style sheet, which would reach the page around it.
import { width } from '../../render/index.js';
import { type Run, shapes } from './runs.js';

export const cell = { width: 10, height: 20 };
export const paper = '#14161b';
const usualInk = '#e2e4e9';

export const escape = (text: string) =>
  text
    .replace(/[&<>"]/g, (char) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt' }[char] ?? 'quot'};`)
    .replace(/[\ufffe\uffff]/g, '\ufffd');

/** Paths from a cell's top left corner, for a stretch that is `across` wide. */
const outlines: Record<string, (across: number) => string> = {
  '─': (across) => `m0 10h${across}`,
  '━': (across) => `m0 10h${across}`,
  '│': () => 'm5 0v20',
  '╭': () => 'm10 10q-5 0-5 5v5',
  '╮': () => 'm0 10q5 0 5 5v5',
  '╰': () => 'm10 10q-5 0-5-5v-5',
  '╯': () => 'm0 10q5 0 5-5v-5',
  '═': (across) => `m0 8h${across}m0 4h-${across}`,
  '║': () => 'm3 0v20m4 0v-20',
  '╔': () => 'm10 8h-7v12m4 0v-8h3',
  '╗': () => 'm0 8h7v12m-4 0v-8h-3',
  '╚': () => 'm10 12h-7v-12m4 0v8h3',
  '╝': () => 'm0 12h7v-12m-4 0v8h-3',
};
const blocks: Record<string, string> = { '▀': 'v10', '▄': 'm0 10v10' };
const shades: Record<string, string> = { '▓': '.75', '▒': '.5', '░': '.2' };

/** A row of one shape that joins up sideways, or any other single shape. */
const stretches = new RegExp('([─━═▀▄█▓▒░])\\1*|\\S', 'g');

/** The path of a stretch, and the attributes that paint it. */
function shapeOf(stretch: string, colour: string): { path: string; paint: string } {
  const char = stretch[0]!;
  const across = cell.width * stretch.length;
  const stroke = `fill="none" stroke="${colour}" stroke-width=`;
  if (char === '●') return { path: 'm5 10h.1', paint: `${stroke}"11" stroke-linecap="round"` };
  if (char in outlines) return { path: outlines[char]!(across), paint: `${stroke}"1.4"` };
  return {
    path: `${blocks[char] ?? 'v20'}h${across}v-${char in blocks ? 10 : 20}z`,
    paint: `fill="${colour}" shape-rendering="crispEdges"${char in shades ? ` opacity="${shades[char]}"` : ''}`,
  };
}

function drawShapes(text: string, colour: string): string {
  const paths = new Map<string, string>();
  for (const { 0: stretch, index } of text.matchAll(stretches)) {
    const { path, paint } = shapeOf(stretch, colour);
    paths.set(paint, `${paths.get(paint) ?? ''}M${cell.width * index} 0${path}`);
  }
  return [...paths].map(([paint, path]) => `<path ${paint} d="${path}"/>`).join('');
}

/** Stretched to its cells, so that columns line up whatever the font. */
function drawText(text: string, colour: string): string {
  const words = text.trim();
  if (!words) return '';
  const x = cell.width * text.indexOf(words);
  // SVG would shrink a row of ordinary spaces to one.
  const spaced = escape(words).replace(/ (?= )/g, '\u00a0');
  return `<text${x > 0 ? ` x="${x}"` : ''} y="15" fill="${colour}" textLength="${cell.width * width(words)}">${spaced}</text>`;
}

/** The attributes and the content of a group that shows the run at its own top left corner. */
export function drawRun({ text, colour = usualInk, bold, faint, inverse }: Run): string {
  const attributes = `${bold ? ' font-weight="700"' : ''}${faint ? ' opacity=".6"' : ''}`;
  const content = inverse
    ? drawShapes('█'.repeat(width(text)), colour) + drawText(text, paper)
    : (shapes.includes(text[0]!) ? drawShapes : drawText)(text, colour);
  return `${attributes}>${content}`;
}
