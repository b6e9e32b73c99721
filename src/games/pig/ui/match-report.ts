import { percent, printable, type Report, type Work } from '../../../engine/index.js';
import { ink, table } from '../../../render/index.js';
import { type League, match } from '../coach/match.js';
import { loadStrategy, type Strategy } from '../strategies.js';

const mostInGrid = 6;

function describe(names: readonly string[], { first, overall }: League, columns: number): string[] {
  const ranked = names.map((_, index) => index).sort((a, b) => overall[b]! - overall[a]!);
  const league = ranked.map((a, rank) => [
    `${rank + 1}`,
    [{ name: names[a]! }],
    percent(overall[a]!, 2),
  ]);
  const grid = ranked.map((a) => [
    [{ name: names[a]! }],
    ...ranked.map((b) => percent(first[a]![b]!, 2)),
  ]);
  const isOutranked = names.includes('optimal') && names[ranked[0]!] !== 'optimal';
  return [
    'Overall is the mean chance of winning, over both seats, against all the others.',
    '',
    ...table(
      ['Rank', 'Strategy', 'Overall'],
      league,
      columns,
      ranked.map((a) => overall[a]!),
    ),
    ...(isOutranked
      ? [
          '',
          'Head to head, nothing beats optimal. Others can rank higher by doing more',
          'against the weak, because optimal always expects a perfect opponent.',
        ]
      : []),
    ...(names.length > mostInGrid
      ? []
      : [
          '',
          "The starter's chance of beating each opponent:",
          ...table(['Starter', ...ranked.map((b) => names[b]!)], grid, columns),
        ]),
  ];
}

/** An entrant is a built-in strategy's name, or a strategy that is already loaded. */
export function* matchReport(entrants: readonly (string | Strategy)[], goal: number): Work<Report> {
  const strategies: Strategy[] = [];
  for (const entrant of entrants) {
    strategies.push(typeof entrant === 'string' ? yield* loadStrategy(entrant, goal) : entrant);
  }
  const names = strategies.map(({ name }) => printable(name));
  const league = yield* match(strategies, goal);
  return {
    json: { goal, strategies: names, ...league },
    lines: (columns) => [
      ink.strong(`Pig to ${goal}: exact chances, with no simulation`),
      ...describe(names, league, columns),
    ],
  };
}
