// Writes a film as an animated SVG with no script. A strip has everything that a row of the screen
// ever shows, side by side, and one animation slides the right part into view. Browsers do that
// with little work, whereas changing what an element shows would keep them busy all the time.
import { asPartOf, type Work } from '../../common/index.js';
import { filmColours, width } from '../../render/index.js';
import { type Film, filmSize, type RowChange } from './capture.js';
import { Catalogue } from './catalogue.js';
import { cell, drawPart, drawRun, escapeXml, type PlacedRun } from './svg-line.js';

export const svgStart = '<svg xmlns="http://www.w3.org/2000/svg" class="rollstand-film"';

const margin = 16;
const font = `font-size="16.6" font-family="ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"`;

/** How far apart the parts of a strip are. */
const stripSpacing = cell.width * filmSize.columns;

/**
 * These are the ranges of columns that get a strip of their own in each row, because the latest
 * dice, the earlier dice and the large number change at different times. They are drawn from the
 * right, since words may reach on to the background of the next range.
 */
const parts = [
  [58, filmSize.columns],
  [20, 58],
  [0, 20],
] as const;

/** `offsets` says where the strip stands from each of the times on. */
function drawAnimation(offsets: readonly number[], times: readonly number[], duration: number) {
  if (offsets.length === 1) return '';
  // This many digits are enough to tell one frame from the next.
  const digits = `${duration}`.length - 1;
  const shares = times.map((time) =>
    `${Number((time / duration).toFixed(digits))}`.replace('0.', '.'),
  );
  return `<animateTransform attributeName="transform" values="${offsets.join(';')}" keyTimes="${shares.join(';')}" dur="${duration}ms" calcMode="discrete" repeatCount="indefinite"/>\n`;
}

/** `drawingOf` gives this strip's part of a line. */
function* drawStrip(
  changes: readonly RowChange[],
  duration: number,
  drawingOf: (line: RowChange['line']) => string,
): Work<string> {
  const drawings = new Catalogue<string>();
  const offsets: number[] = [];
  const times: number[] = [];
  for (const [index, { time, line }] of changes.entries()) {
    yield index / changes.length;
    const drawing = drawingOf(line);
    const offset = -stripSpacing * drawings.numberOf(drawing, drawing);
    if (offset === offsets.at(-1)) continue;
    offsets.push(offset);
    times.push(time);
  }
  const groups = drawings.items.map(
    (drawing, index) =>
      drawing && `<g transform="translate(${stripSpacing * index})">${drawing}</g>\n`,
  );
  // A viewer that does not animate shows the last frame.
  return `<g transform="translate(${offsets.at(-1)})">\n${drawAnimation(offsets, times, duration)}${groups.join('')}</g>\n`;
}

/** The SVG has no ids and no style sheet, so several films can share a page. */
export function* makeSvg(film: Film, title: string, write: (text: string) => void): Work<void> {
  const [across, down] = [stripSpacing, cell.height * filmSize.rows];
  const [outerAcross, outerDown] = [across + 2 * margin, down + 2 * margin];
  write(
    `${svgStart} viewBox="0 0 ${outerAcross} ${outerDown}" width="${outerAcross}" height="${outerDown}" role="img">\n`,
  );
  write(`<title>${escapeXml(title)}</title>\n`);
  write(
    `<rect width="${outerAcross}" height="${outerDown}" rx="10" fill="${filmColours.background}"/>\n`,
  );

  const runs = film.runs.map((run) => ({ drawing: drawRun(run), cells: width(run.text) }));
  function place(line: RowChange['line']): PlacedRun[] {
    let column = 0;
    return line.map((run) => {
      const { drawing, cells } = runs[run]!;
      column += cells;
      return { drawing, start: column - cells };
    });
  }

  // This inner picture hides the rest of each strip. It ends in the last column, which is always
  // empty, because the first letter of the next part may lean over the edge. Crisp edges leave no
  // seams between cells, at any scale.
  write(
    `<svg x="${margin}" y="${margin}" width="${across - cell.width / 2}" height="${down}" ${font} shape-rendering="crispEdges">\n`,
  );
  for (const [row, changes] of film.rows.entries()) {
    write(`<g transform="translate(0 ${cell.height * row})">\n`);
    for (const [index, [from, to]] of parts.entries()) {
      const strip = drawStrip(changes, film.duration, (line) => drawPart(place(line), from, to));
      write(yield* asPartOf(strip, row * parts.length + index, filmSize.rows * parts.length));
    }
    write('</g>\n');
  }
  write('</svg>\n</svg>\n');
}
