import type { Report } from '../core/game.js';
import { look } from '../render/look.js';
import { wrapAll } from '../render/text.js';
import { screenSize } from '../terminal/appearance.js';
import type { Flags } from './flags.js';

export const printJson = (json: unknown): void =>
  void process.stdout.write(`${JSON.stringify(json)}\n`);

export function print(report: Report, { json }: Flags): void {
  if (json) return printJson(report.json);
  const { columns } = screenSize();
  const lines = report.lines(columns);
  const fitted = process.stdout.isTTY && !look.plain ? wrapAll(lines, columns) : lines;
  process.stdout.write(`${fitted.join('\n')}\n`);
}
