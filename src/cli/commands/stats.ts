import { counted, listed, percent, sum, type Work } from '../../common/index.js';
import { opponentTitle } from '../../engine/index.js';
import { gameNamed } from '../../games/index.js';
import { bold, drawColumns, faint, type Report, type Styled } from '../../render/index.js';
import type { Home } from '../../storage/home.js';
import { SavedGames } from '../../storage/saved-games.js';
import { asName, type Sentence, sentence } from '../../view/index.js';
import type { CommandDefinition } from '../command.js';
import { reportFlags } from '../flags.js';
import { openRatings } from '../pig/ratings.js';
import { print } from '../print.js';
import { leastFacesToTest } from '../stats/chi-square.js';
import { type Stats, statsGatherer } from '../stats/gather.js';

function describeDice({ counts, pValue }: Stats['dice']): Styled[] {
  const rolls = counted(sum(counts), 'roll');
  if (pValue === null)
    return [
      `Are the dice fair? It takes ${leastFacesToTest} rolls to tell, and there have been ${sum(counts)}.`,
    ];
  const often = `Fair dice are this uneven ${percent(pValue, 0)} of the time.`;
  return [
    `The dice look ${pValue < 0.01 ? 'unusual' : 'fair'} after ${rolls}. ${often}`,
    faint(`The faces 1 to 6 came ${listed(counts, 'and')} times.`),
  ];
}

function describeResults({ games: finished, players, dice }: Stats, columns: number): Styled[] {
  const people = players.flatMap(({ name, strategy }) => (strategy ? [] : name));
  function nameOf({ name, game, strategy }: Stats['players'][number]): Sentence {
    if (!strategy) return asName(name);
    const title = opponentTitle(gameNamed(game), strategy);
    const isOffered = gameNamed(game).opponents.some((opponent) => opponent.name === strategy);
    // A computer that nobody has named goes by its title alone, unless a person is called that.
    if (name === 'Computer' && isOffered && !people.includes(title ?? name))
      return asName(title ?? name);
    return sentence`${asName(name)} (${title ?? 'computer'})`;
  }
  const hasDraws = players.some(({ drawn }) => drawn > 0);
  const headings = [
    'Player',
    'Game',
    'Played',
    'Won',
    ...(hasDraws ? ['Drawn'] : []),
    'Lost',
    '1s',
  ];
  const results = players.map((player) => {
    const { game, played, won, drawn, faces } = player;
    return [
      nameOf(player),
      gameNamed(game).title,
      ...[played, won, ...(hasDraws ? [drawn || '-'] : []), played - won - drawn].map(String),
      sum(faces) > 0 ? percent(faces[0]! / sum(faces)) : '-',
    ];
  });
  const fairShare = `1s is the share of a player's dice that showed a 1. Fair dice give ${percent(1 / 6)}.`;
  return [
    bold(`${counted(finished, 'finished game')}.`),
    ...(players.length > 0 ? [...drawColumns(headings, results, columns), faint(fairShare)] : []),
    '',
    ...describeDice(dice),
  ];
}

export function* statsReport(home: Home, warn: (message: string) => void): Work<Report> {
  const ratings = yield* openRatings(home);
  const gatherer = statsGatherer();
  yield* new SavedGames(home).search(warn, (saved) => {
    gatherer.add(saved.snapshot);
    ratings.add(saved);
  });
  const stats = gatherer.result();
  const rated = stats.players.map(ratings.of);
  const players = stats.players.map((player, index) => {
    const { strategy, ...results } = player;
    return {
      ...results,
      computer: strategy !== null,
      ...(rated[index]?.figures() ?? { costPerGame: null, pointsLostPerTurn: null }),
    };
  });
  return {
    json: { ...stats, players },
    lines: (columns) => [
      ...stats.players.flatMap(({ name }, index) => rated[index]?.describe(name).concat('') ?? []),
      ...describeResults(stats, columns),
    ],
  };
}

export const statsCommand: CommandDefinition<typeof reportFlags> = {
  description: "show each player's level and results, and test the dice",
  example: 'stats',
  flags: reportFlags,
  run: (context, flags) => print(context, statsReport(context.home, context.warn), flags),
};
