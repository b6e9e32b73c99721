import { stringify } from 'csv-stringify/sync';
import { Failure, type Work } from '../common/index.js';
import { appearance, wrapAll } from '../render/index.js';
import { screenSize } from '../terminal/io/detect-appearance.js';
import { withProgress } from '../terminal/io/progress.js';
import type { Report } from '../view/index.js';

export const printJson = (json: unknown): void =>
  void process.stdout.write(`${JSON.stringify(json)}\n`);

const rowsAtOnce = 10_000;

function* makeCsv(report: Report): Work<string> {
  const rows = report.csv!();
  let text = '';
  for (let at = 0; at < rows.length; at += rowsAtOnce) {
    text += stringify(rows.slice(at, at + rowsAtOnce), {
      bom: at === 0,
      record_delimiter: 'windows',
      escape_formulas: true,
      cast: { boolean: (value) => (value ? '1' : '0') },
    });
    yield at / rows.length;
  }
  return text;
}

function makeText(report: Report): string {
  const { columns } = screenSize();
  const lines = report.lines(columns);
  return `${(process.stdout.isTTY && !appearance.plain ? wrapAll(lines, columns) : lines).join('\n')}\n`;
}

export async function print(
  work: Work<Report>,
  { json, csv }: { json?: boolean; csv?: boolean },
): Promise<void> {
  const report = await withProgress(work);
  if (json) printJson(report.json);
  else process.stdout.write(csv ? await withProgress(makeCsv(report)) : makeText(report));
  if (report.failure) throw new Failure(report.failure);
}
