// An animated SVG with no script. A strip has all that a row of the screen ever shows, side by side,
// and one animation slides the right part into view. Browsers do that with little work, whereas
// changing what an element shows keeps them busy all the time.
import { type Film, filmSize, type Track } from './camera.js';
import { cell, drawRun, escape, paper } from './drawing.js';
import { type Run, runsOf } from './runs.js';

export const svgStart = '<svg xmlns="http://www.w3.org/2000/svg" class="rollstand-film"';

const margin = 16;
const font = `font-size="16.6" font-family="ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"`;

/** How far apart the parts of a strip are. */
const stride = cell.width * filmSize.columns;

/** A run of a line, by its place and the id of its drawing. */
interface Piece {
  readonly x: number;
  readonly id: string;
}

/** The dice and what stands beside them change at different times, so a row has two strips. */
const isLeft = ({ x }: Piece) => x < 20 * cell.width;

/** `offsets` says where the strip stands from each of the times on. */
function drawAnimation(offsets: readonly number[], times: readonly number[], length: number) {
  if (offsets.length === 1) return '';
  // Enough digits to tell one frame from the next.
  const digits = `${length}`.length - 1;
  const shares = times.map((time) =>
    `${Number((time / length).toFixed(digits))}`.replace('0.', '.'),
  );
  return `<animateTransform attributeName="transform" values="${offsets.join(';')}" keyTimes="${shares.join(';')}" dur="${length}ms" calcMode="discrete" repeatCount="indefinite"/>\n`;
}

/** `piecesOf` gives the pieces of a line that belong to this strip. */
function drawStrip(track: Track, length: number, piecesOf: (lineNumber: number) => Piece[]) {
  const starts = new Map<string, number>();
  const offsets: number[] = [];
  const times: number[] = [];
  let uses = '';
  track.lineNumbers.forEach((lineNumber, at) => {
    const pieces = piecesOf(lineNumber);
    const key = JSON.stringify(pieces);
    if (!starts.has(key)) {
      const start = stride * starts.size;
      starts.set(key, start);
      uses += pieces.map(({ x, id }) => `<use x="${start + x}" href="#${id}"/>`).join('');
    }
    const offset = -starts.get(key)!;
    if (offset === offsets.at(-1)) return;
    offsets.push(offset);
    times.push(track.times[at]!);
  });
  // A viewer that does not animate shows the last frame.
  return `<g transform="translate(${offsets.at(-1)})">${drawAnimation(offsets, times, length)}${uses}</g>\n`;
}

/** `idPrefix` keeps the film's ids apart from those of any other in the same page. */
export function* makeSvg(film: Film, title: string, idPrefix: string): Generator<string> {
  const [across, down] = [stride, cell.height * filmSize.rows];
  const [outerAcross, outerDown] = [across + 2 * margin, down + 2 * margin];
  yield `${svgStart} viewBox="0 0 ${outerAcross} ${outerDown}" width="${outerAcross}" height="${outerDown}" role="img">\n`;
  yield `<title>${escape(title)}</title>\n`;
  yield `<rect width="${outerAcross}" height="${outerDown}" rx="10" fill="${paper}"/>\n`;

  // Each distinct run is drawn once, among the definitions at the end.
  const ids = new Map<string, string>();
  function idOf(run: Run): string {
    const drawing = drawRun(run);
    if (!ids.has(drawing)) ids.set(drawing, idPrefix + ids.size.toString(36));
    return ids.get(drawing)!;
  }
  const piecesOfLines = film.lines.map((line) =>
    runsOf(line).map((run) => ({ x: cell.width * run.column, id: idOf(run) })),
  );

  // This inner picture hides the rest of each strip. It ends in the last column, which is always
  // empty, because the first letter of the next part may lean over the edge.
  yield `<svg x="${margin}" y="${margin}" width="${across - cell.width / 2}" height="${down}" ${font}>\n`;
  for (const [row, track] of film.tracks.entries()) {
    const strips = [isLeft, (piece: Piece) => !isLeft(piece)].map((belongs) =>
      drawStrip(track, film.length, (lineNumber) => piecesOfLines[lineNumber]!.filter(belongs)),
    );
    yield `<g transform="translate(0 ${cell.height * row})">\n${strips.join('')}</g>\n`;
  }
  yield '</svg>\n<defs>\n';
  for (const [drawing, id] of ids) yield `<g id="${id}"${drawing}</g>\n`;
  yield '</defs></svg>\n';
}
