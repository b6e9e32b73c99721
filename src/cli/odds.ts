import { BadValue } from '../core/errors.js';
import { pickSettings } from '../core/settings.js';
import { doubles } from '../games/doubles/index.js';
import { oddsReport } from '../games/pig/coach/odds-report.js';
import { pig } from '../games/pig/index.js';
import { withProgress } from '../terminal/progress.js';
import type { Flags } from './flags.js';
import { print, printJson, printLines } from './print.js';

export async function pigOdds(flags: Flags): Promise<void> {
  const { goal } = pickSettings(pig, flags);
  const { score = 0, against = 0, turn = 0 } = flags;
  if (score >= goal || against >= goal) {
    throw new BadValue(
      `--score and --against must be below the goal of ${goal}, or the game is over.`,
    );
  }
  if (!flags.chart) {
    const position = { score, opponentScore: against, turnTotal: turn, goal };
    return print(await withProgress(oddsReport(position)), flags);
  }
  const { chartJson, chartLines } = await import('../games/pig/coach/chart-report.js');
  if (flags.json) printJson(await withProgress(chartJson(goal)));
  else printLines(await withProgress(chartLines(goal)));
}

export async function doublesOdds(flags: Flags): Promise<void> {
  const { oddsReport } = await import('../games/doubles/odds-report.js');
  print(oddsReport(pickSettings(doubles, flags)), flags);
}
