import { counted, percent, type Report, sum, type Work } from '../../engine/index.js';
import { gameNamed } from '../../games/index.js';
import { ink, drawColumns } from '../../render/index.js';
import { Folder } from '../../storage/folder.js';
import { warn } from '../../terminal/io/exits.js';
import type { Definition } from '../command.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';
import { chiSquare, facesToJudge } from '../stats/chi-square.js';
import { type Stats, statsGatherer } from '../stats/results.js';
import { openRatings } from './review.js';

function verdict({ counts, pValue }: Stats['dice']): string[] {
  if (pValue === null)
    return [`There are too few rolls to judge: ${sum(counts)}, and it takes ${facesToJudge}.`];
  const often = `fair dice are at least this uneven ${percent(pValue)} of the time`;
  return [
    `Chi-square ${chiSquare(counts).toFixed(2)} with 5 degrees of freedom, p = ${pValue.toFixed(4)}.`,
    pValue < 0.01 ? `These dice look unusual: ${often}.` : `They look fair: ${often}.`,
  ];
}

function describe({ games: finished, players, dice }: Stats, columns: number): string[] {
  const thrown = sum(dice.counts);
  function labelOf(name: string, game: string, strategy: string) {
    if (gameNamed(game).opponents.length > 1) return ` (${strategy})`;
    const isPlain =
      name === 'Computer' && !players.some((other) => other.name === name && !other.strategy);
    return isPlain ? '' : ' (computer)';
  }
  const results = players.map(({ name, strategy, game, played, won, drawn }) => [
    [{ name, rest: strategy ? labelOf(name, game, strategy) : '' }],
    gameNamed(game).title,
    ...[played, won, drawn, played - won - drawn].map(String),
  ]);
  const faces = dice.counts.map((count, index) => [
    `${index + 1}`,
    `${count}`,
    percent(count / thrown),
  ]);
  return [
    ink.strong(`${counted(finished, 'finished game')}.`),
    ...(finished > 0
      ? drawColumns(['Player', 'Game', 'Played', 'Won', 'Drawn', 'Lost'], results, columns)
      : []),
    '',
    ink.strong('Are these dice rigged?'),
    ...(thrown > 0 ? drawColumns(['Face', 'Rolls', 'Share'], faces, columns, dice.counts) : []),
    ...verdict(dice),
  ];
}

export function* statsReport(warn: (message: string) => void): Work<Report> {
  const ratings = yield* openRatings();
  const gatherer = statsGatherer();
  yield* new Folder().search(warn, ({ snapshot }) => {
    gatherer.add(snapshot);
    ratings.add(snapshot);
  });
  const stats = gatherer.result();
  const players = stats.players.map((player) => {
    const { strategy, ...results } = player;
    return {
      ...results,
      computer: strategy !== null,
      costPerGame: ratings.of(player)?.cost() ?? null,
    };
  });
  return {
    json: { ...stats, players },
    lines: (columns) => [
      ...stats.players.flatMap(
        (player) => ratings.of(player)?.describe(player.name).concat('') ?? [],
      ),
      ...describe(stats, columns),
    ],
  };
}

export const statsCommand: Definition<typeof reportFlags> = {
  description: "each player's rating and results, and whether the dice are fair",
  example: 'stats',
  flags: reportFlags,
  run: (flags) => print(statsReport(warn), flags),
};
