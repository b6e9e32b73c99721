import { stringify } from 'csv-stringify/sync';
import { Failure, type Work } from '../common/index.js';
import { appearance, type CsvRows, type Report, toAnsi, wrapAll } from '../render/index.js';
import { screenSize } from '../terminal/io/detect-appearance.js';
import type { Output } from '../terminal/io/system.js';
import type { Context } from './context.js';

export const printJson = ({ stdout }: Context, json: unknown): void =>
  void stdout.write(`${JSON.stringify(json)}\n`);

const rowsAtOnce = 10_000;

function* makeCsv(rows: CsvRows): Work<string> {
  let text = '';
  for (let index = 0; index < rows.length; index += rowsAtOnce) {
    text += stringify(rows.slice(index, index + rowsAtOnce), {
      bom: index === 0,
      record_delimiter: 'windows',
      escape_formulas: true,
      cast: { boolean: (value) => (value ? '1' : '0') },
    });
    yield index / rows.length;
  }
  return text;
}

function makeText(report: Report, stdout: Output): string {
  const { columns } = screenSize(stdout);
  const lines = report.lines(columns);
  const fitted = stdout.isTTY && !appearance.plain ? wrapAll(lines, columns) : lines;
  return `${fitted.map(toAnsi).join('\n')}\n`;
}

export async function print(
  context: Context,
  work: Work<Report>,
  { json, csv }: { json?: boolean; csv?: boolean },
): Promise<void> {
  const report = await context.work(work);
  if (json) printJson(context, report.json);
  else
    context.stdout.write(
      csv && report.csv
        ? await context.work(makeCsv(report.csv()))
        : makeText(report, context.stdout),
    );
  if (report.failure) throw new Failure(report.failure);
}
