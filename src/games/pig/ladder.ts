// The five computers as a ladder for one person to climb. Each is a rung.
import { counted, listed } from '../../common/index.js';
import { opponentsInOrder, type TitledOpponent } from '../../engine/index.js';
import { opponents } from './strategies.js';

export const ladder: readonly TitledOpponent[] = opponentsInOrder({ opponents });

/** One person's games against each rung, from the lowest up. */
export type LadderResults = readonly { readonly played: number; readonly won: number }[];

/** The next rung is the one above the highest that is beaten, so a champion has none. */
export function rungsOf(results: LadderResults) {
  const next = results.findLastIndex(({ won }) => won > 0) + 1;
  return ladder.map(({ name, title }, rung) => {
    const { played, won } = results[rung]!;
    const status = won > 0 ? 'beaten' : rung === next ? 'next' : 'not beaten';
    return { name, title, played, won, status } as const;
  });
}

/** Gives a few words for each computer, by its strategy. */
export function describeResults(results: LadderResults): Map<string, string> {
  return new Map(
    rungsOf(results).map(({ name, played, won, status }) => {
      const words = [
        ...(status === 'not beaten' ? [] : [status]),
        ...(played > 0 ? [`${counted(won, 'win')} in ${played}`] : []),
      ];
      return [name, words.join(', ')];
    }),
  );
}

export function describeLadder(results: LadderResults): string {
  const rungs = rungsOf(results);
  const titles = rungs.flatMap(({ title, won }) => (won > 0 ? title : []));
  const next = rungs.find(({ status }) => status === 'next');
  if (titles.length === 0) return `Ladder: ${ladder[0]!.title} is the first to beat.`;
  return `Ladder: has beaten ${listed(titles, 'and')}${next ? `. ${next.title} is next.` : ', and is the Champion!'}`;
}
