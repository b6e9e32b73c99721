import type { Report } from '../core/game.js';
import { look } from '../render/look.js';
import { wrapAll } from '../render/text.js';
import { screenSize } from '../terminal/appearance.js';
import type { Flags } from './flags.js';

export const printJson = (json: unknown): void =>
  void process.stdout.write(`${JSON.stringify(json)}\n`);

export const print = (report: Report, { json }: Flags): void =>
  json ? printJson(report.json) : printLines((columns) => report.lines(columns));

export function printLines(draw: Report['lines']): void {
  const { columns } = screenSize();
  const lines = draw(columns);
  const fitted = process.stdout.isTTY && !look.plain ? wrapAll(lines, columns) : lines;
  process.stdout.write(`${fitted.join('\n')}\n`);
}
