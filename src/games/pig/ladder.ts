// The five computers as a ladder for one person to climb.
import {
  counted,
  hasHeadStarts,
  type Opponent,
  opponentsInOrder,
  type Table,
} from '../../engine/index.js';
import { pig } from './index.js';
import { hasRatedRules } from './settings.js';

/** One person's games against one computer. */
export interface Results {
  played: number;
  won: number;
}

/** Only in this game does each computer beat the one before it. */
export const countsForLadder = ({ game, settings, members }: Table): boolean =>
  game.name === pig.name && hasRatedRules(settings as object) && !hasHeadStarts(members);

export const rungs: readonly Opponent[] = opponentsInOrder(pig);

export const rungOf = (strategy: string): number =>
  rungs.findIndex(({ name }) => name === strategy);

/** A few words for each computer, by its strategy. The next is the one above the best that is beaten. */
export function describeResults(results: ReadonlyMap<string, Results>): Map<string, string> {
  const next = rungs.findLastIndex(({ name }) => results.get(name)?.won) + 1;
  return new Map(
    rungs.map(({ name }, rung) => {
      const { played = 0, won = 0 } = results.get(name) ?? {};
      const words = [
        ...(won > 0 ? ['beaten'] : rung === next ? ['next'] : []),
        ...(played > 0 ? [`${counted(won, 'win')} in ${played}`] : []),
      ];
      return [name, words.join(', ')];
    }),
  );
}
