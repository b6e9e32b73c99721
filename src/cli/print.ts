import { Failure, type Given, type Report, type Work } from '../engine/index.js';
import { appearance, wrapAll } from '../render/index.js';
import { screenSize } from '../terminal/io/appearance.js';
import { withProgress } from '../terminal/io/progress.js';
import { sheetFlags } from './flags.js';

export const printJson = (json: unknown): void =>
  void process.stdout.write(`${JSON.stringify(json)}\n`);

const rowsAtOnce = 10_000;

async function makeCsv({ csv }: Report): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  const cast = { boolean: (value: boolean) => (value ? '1' : '0') };
  function* inParts(rows: ReturnType<NonNullable<typeof csv>>): Work<string> {
    let text = '';
    for (let at = 0; at < rows.length; at += rowsAtOnce) {
      text += stringify(rows.slice(at, at + rowsAtOnce), {
        bom: at === 0,
        record_delimiter: 'windows',
        escape_formulas: true,
        cast,
      });
      yield at / rows.length;
    }
    return text;
  }
  return withProgress(inParts(csv!()));
}

function makeText(report: Report): string {
  const { columns } = screenSize();
  const lines = report.lines(columns);
  return `${(process.stdout.isTTY && !appearance.plain ? wrapAll(lines, columns) : lines).join('\n')}\n`;
}

export async function print(
  work: Work<Report>,
  { json, csv }: Given<typeof sheetFlags>,
): Promise<void> {
  const report = await withProgress(work);
  if (json) printJson(report.json);
  else process.stdout.write(csv ? await makeCsv(report) : makeText(report));
  if (report.failure) throw new Failure(report.failure);
}
