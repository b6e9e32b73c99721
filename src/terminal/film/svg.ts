// An animated SVG with no script. Each distinct piece of a line is defined once. Each place where
// a piece ever starts has a track, which says what stands there when.
import { width } from '../../render/index.js';
import { type Film, filmSize } from './camera.js';
import { type Run, runsOf, shapes } from './runs.js';

export const svgStart = '<svg xmlns="http://www.w3.org/2000/svg" class="rollstand-film"';

const cell = { width: 10, height: 20 };
const margin = 16;
const [paper, ink] = ['#14161b', '#e2e4e9'];

const escape = (text: string) =>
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
const blocks: Record<string, string> = { '▀': 'm0 0v10', '▄': 'm0 10v10' };
const classes: Record<string, string> = { '▓': 'g', '▒': 'h', '░': 'e', '●': 'p' };

/** A row of one shape that joins up sideways, or any other single shape. */
const stretches = new RegExp('([─━═▀▄█▓▒░])\\1*|\\S', 'g');

function drawShapes(text: string): string {
  const paths = new Map<string, string>();
  for (const { 0: stretch, 1: char = '', index } of text.matchAll(stretches)) {
    const across = cell.width * stretch.length;
    const outline = outlines[stretch[0]!];
    const block = `${blocks[char] ?? 'm0 0v20'}h${across}v-${char in blocks ? 10 : 20}z`;
    const kind = outline ? 'o' : (classes[stretch[0]!] ?? 'b');
    const path = outline?.(across) ?? (stretch === '●' ? 'm5 10h.1' : block);
    paths.set(kind, `${paths.get(kind) ?? ''}M${cell.width * index} 0${path.replace('m0 0', '')}`);
  }
  return [...paths].map(([kind, path]) => `<path class="${kind}" d="${path}"/>`).join('');
}

/** Stretched to its cells, so that columns line up whatever the font. */
function drawText(text: string): string {
  const words = text.trim();
  const x = cell.width * text.indexOf(words);
  return (
    words &&
    `<text${x > 0 ? ` x="${x}"` : ''} y="15" textLength="${cell.width * width(words)}">${escape(words)}</text>`
  );
}

function draw({ text, colour, bold, faint, inverse }: Run): string {
  const style = `${colour ? ` color="${colour}"` : ''}${bold ? ' font-weight="700"' : ''}${faint ? ' opacity=".6"' : ''}`;
  if (inverse)
    return `${style}>${drawShapes('█'.repeat(width(text)))}<g color="${paper}">${drawText(text)}</g>`;
  return `${style}>${shapes.includes(text[0]!) ? drawShapes(text) : drawText(text)}`;
}

const css = [
  'text{fill:currentColor;white-space:pre}',
  '.b,.g,.h,.e{fill:currentColor;shape-rendering:crispEdges}.g{opacity:.75}.h{opacity:.5}.e{opacity:.2}',
  '.o,.p{fill:none;stroke:currentColor;stroke-width:1.4}.p{stroke-width:11;stroke-linecap:round}',
].join('');

export function makeSvg({ frames, length }: Film, title: string): string {
  const ids = new Map([['>', '0']]);
  const idOf = (piece: string) =>
    ids.get(piece) ?? ids.set(piece, ids.size.toString(36)).get(piece)!;
  const parsed = new Map<string, [number, string][]>();
  const tracks = new Map<string, { time: number; id: string }[]>();
  let showing = new Map<string, string>();
  frames.forEach(({ time, lines }, index) => {
    if (frames[index + 1]?.time === time) return;
    const now = new Map<string, string>();
    lines.forEach((line, row) => {
      if (!parsed.has(line))
        parsed.set(
          line,
          runsOf(line).map((run) => [run.column, idOf(draw(run))]),
        );
      for (const [column, id] of parsed.get(line)!)
        now.set(`x="${cell.width * column}" y="${cell.height * row}"`, id);
    });
    for (const place of new Set([...showing.keys(), ...now.keys()])) {
      if (now.get(place) === showing.get(place)) continue;
      if (!tracks.has(place)) tracks.set(place, time > 0 ? [{ time: 0, id: '0' }] : []);
      tracks.get(place)!.push({ time, id: now.get(place) ?? '0' });
    }
    showing = now;
  });

  // Enough digits to tell one frame from the next.
  const digits = `${length}`.length - 1;
  const uses = [...tracks].map(([place, changes]) => {
    const values = changes.map(({ id }) => `#${id}`).join(';');
    const times = changes
      .map(({ time }) => `${Number((time / length).toFixed(digits))}`.replace('0.', '.'))
      .join(';');
    const animate = `<animate attributeName="href" values="${values}" keyTimes="${times}" dur="${length}ms" calcMode="discrete" repeatCount="indefinite"/>`;
    // A viewer that does not animate shows the last frame.
    return `<use ${place} href="#${changes.at(-1)!.id}">${changes.length > 1 ? animate : ''}</use>`;
  });
  const [across, down] = [
    cell.width * filmSize.columns + 2 * margin,
    cell.height * filmSize.rows + 2 * margin,
  ];
  return [
    `${svgStart} viewBox="0 0 ${across} ${down}" width="${across}" height="${down}" role="img">`,
    `<title>${escape(title)}</title><style>${css}</style>`,
    `<rect width="${across}" height="${down}" rx="10" fill="${paper}"/>`,
    '<defs>',
    ...[...ids].map(([piece, id]) => `<g id="${id}"${piece}</g>`),
    '</defs>',
    `<g transform="translate(${margin} ${margin})" color="${ink}" font-size="16.6" font-family="ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace">`,
    ...uses,
    '</g></svg>\n',
  ].join('\n');
}
