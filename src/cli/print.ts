import type { Report } from '../core/game.js';
import { look } from '../render/look.js';
import { screenSize } from '../terminal/appearance.js';
import type { Flags } from './flags.js';

export const printJson = (json: unknown): void =>
  void process.stdout.write(`${JSON.stringify(json)}\n`);

export async function print(report: Report, { json }: Flags): Promise<void> {
  if (json) return printJson(report.json);
  const { columns } = screenSize();
  let lines = report.lines(columns);
  // Measuring text is slow to load, and short answers do without it.
  if (process.stdout.isTTY && !look.plain && lines.some((line) => line.length > columns)) {
    lines = (await import('../render/text.js')).wrapAll(lines, columns);
  }
  process.stdout.write(`${lines.join('\n')}\n`);
}
