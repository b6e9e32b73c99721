import type { Given, Report, Work } from '../engine/index.js';
import { look, wrapAll } from '../render/index.js';
import { screenSize } from '../terminal/io/appearance.js';
import { withProgress } from '../terminal/io/progress.js';
import { reportFlags } from './flags.js';

export const printJson = (json: unknown): void =>
  void process.stdout.write(`${JSON.stringify(json)}\n`);

export async function print(
  work: Work<Report>,
  { json }: Given<typeof reportFlags>,
): Promise<void> {
  const report = await withProgress(work);
  if (json) return printJson(report.json);
  const { columns } = screenSize();
  const lines = report.lines(columns);
  const fitted = process.stdout.isTTY && !look.plain ? wrapAll(lines, columns) : lines;
  process.stdout.write(`${fitted.join('\n')}\n`);
}
