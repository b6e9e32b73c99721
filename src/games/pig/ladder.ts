// The five computers as a ladder for one person to climb.
import { counted, listed } from '../../common/index.js';
import { opponentsInOrder, type TitledOpponent } from '../../engine/index.js';
import { opponents } from './strategies.js';

/** One person's games against one computer. */
export interface Results {
  played: number;
  won: number;
}

export const ladder: readonly TitledOpponent[] = opponentsInOrder({ opponents });

export const ladderStepOf = (strategy: string): number =>
  ladder.findIndex(({ name }) => name === strategy);

/**
 * Gives a few words for each computer, by its strategy. The next to beat is the one above the best
 * that has been beaten.
 */
export function describeResults(results: ReadonlyMap<string, Results>): Map<string, string> {
  const beaten = [...results].flatMap(([name, { won }]) => (won > 0 ? name : []));
  const next = nextLadderStep(new Set(beaten));
  return new Map(
    ladder.map(({ name }, step) => {
      const { played = 0, won = 0 } = results.get(name) ?? {};
      const words = [
        ...(won > 0 ? ['beaten'] : step === next ? ['next'] : []),
        ...(played > 0 ? [`${counted(won, 'win')} in ${played}`] : []),
      ];
      return [name, words.join(', ')];
    }),
  );
}

/**
 * Gives the index of the computer above the best that is beaten. It is past the end for a champion.
 */
export const nextLadderStep = (beaten: ReadonlySet<string>): number =>
  ladder.findLastIndex(({ name }) => beaten.has(name)) + 1;

/** Where somebody stands who has beaten these strategies. */
export function describeLadder(beaten: ReadonlySet<string>): string {
  const titles = ladder.flatMap(({ name, title }) => (beaten.has(name) ? title : []));
  const next = ladder[nextLadderStep(beaten)];
  if (titles.length === 0) return `Ladder: ${ladder[0]!.title} is the first to beat.`;
  return `Ladder: has beaten ${listed(titles, 'and')}${next ? `. ${next.title} is next.` : ', and is the Champion!'}`;
}
