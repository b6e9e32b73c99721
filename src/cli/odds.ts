import { BadValue } from '../core/errors.js';
import { pickSettings } from '../core/settings.js';
import { doubles } from '../games/doubles/index.js';
import { oddsReport } from '../games/pig/coach/odds-report.js';
import { pig } from '../games/pig/index.js';
import { withProgress } from '../terminal/progress.js';
import type { Flags } from './flags.js';
import { print } from './print.js';

export async function pigOdds(flags: Flags): Promise<void> {
  const { goal } = pickSettings(pig, flags);
  const { score = 0, against = 0, turn = 0 } = flags;
  if (score >= goal || against >= goal) {
    throw new BadValue(
      `--score and --against must be below the goal of ${goal}, or the game is over.`,
    );
  }
  const work = flags.chart
    ? (await import('../games/pig/coach/chart-report.js')).chartReport(goal)
    : oddsReport({ score, opponentScore: against, turnTotal: turn, goal });
  print(await withProgress(work), flags);
}

export async function doublesOdds(flags: Flags): Promise<void> {
  const { oddsReport } = await import('../games/doubles/odds-report.js');
  print(oddsReport(pickSettings(doubles, flags)), flags);
}
