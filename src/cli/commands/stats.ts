import {
  type Coach,
  counted,
  type Given,
  isRated,
  percent,
  personKey,
  type Rating,
  type Report,
  sum,
  type Work,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { ink, table } from '../../render/index.js';
import { Folder } from '../../storage/folder.js';
import { chiSquare, facesToJudge, type Stats, statsGatherer } from '../../storage/stats.js';
import { complain } from '../../terminal/io/exits.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';

function verdict({ counts, pValue }: Stats['dice']): string[] {
  if (pValue === null)
    return [`There are too few rolls to judge: ${sum(counts)}, and it takes ${facesToJudge}.`];
  const often = `fair dice are at least this uneven ${percent(pValue)} of the time`;
  return [
    `Chi-square ${chiSquare(counts).toFixed(2)} with 5 degrees of freedom, p = ${pValue.toFixed(4)}.`,
    pValue < 0.01 ? `These dice look unusual: ${often}.` : `They look fair: ${often}.`,
  ];
}

const gameNamed = (name: string) => games.find((game) => game.name === name)!;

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
      ? table(['Player', 'Game', 'Played', 'Won', 'Drawn', 'Lost'], results, columns)
      : []),
    '',
    ink.strong('Are these dice rigged?'),
    ...(thrown > 0 ? table(['Face', 'Rolls', 'Share'], faces, columns, dice.counts) : []),
    ...verdict(dice),
  ];
}

/** `coaches` has a place for each game. */
function* gather(
  coaches: readonly (Coach | undefined)[],
  warn: (message: string) => void,
): Work<Report> {
  const openers: ((() => Rating) | undefined)[] = [];
  for (const coach of coaches) openers.push(coach && (yield* coach.ratings()));
  const gatherer = statsGatherer();
  const ratings = new Map<string, Rating>();
  const keyOf = (game: string, name: string) => `${game} ${personKey(name)}`;

  yield* new Folder().search(warn, ({ snapshot }) => {
    gatherer.add(snapshot);
    const { game } = snapshot.setup;
    snapshot.players.forEach(({ name, strategy }, seat) => {
      if (strategy || !isRated(snapshot)) return;
      const key = keyOf(game.name, name);
      if (!ratings.has(key)) ratings.set(key, openers[games.indexOf(game)]!());
      ratings.get(key)!.add(snapshot, seat);
    });
  });

  const stats = gatherer.result();
  const ratingOf = ({ game, name, strategy }: Stats['players'][number]) =>
    strategy ? undefined : ratings.get(keyOf(game, name));
  const players = stats.players.map((player) => {
    const { strategy, ...results } = player;
    return {
      ...results,
      computer: strategy !== null,
      costPerGame: ratingOf(player)?.cost() ?? null,
    };
  });
  return {
    json: { ...stats, players },
    lines: (columns) => [
      ...stats.players.flatMap(
        (player) => ratingOf(player)?.describe(player.name).concat('') ?? [],
      ),
      ...describe(stats, columns),
    ],
  };
}

export const statsReport = async (warn: (message: string) => void): Promise<Work<Report>> =>
  gather(await Promise.all(games.map(async ({ coach }) => coach?.load())), warn);

export const stats = async (flags: Given<typeof reportFlags>): Promise<void> =>
  print(await statsReport(complain), flags);
