// Statistics as text, and as JSON. Unlike the pages, it has the figures that a statistician would
// want.
import { counted, listed, percent, sum } from '../../common/index.js';
import { personKey } from '../../engine/index.js';
import { gameNamed } from '../../games/index.js';
import {
  bold,
  drawColumns,
  faint,
  figuresInWords,
  type Report,
  type Styled,
} from '../../render/index.js';
import type { Stats } from '../../progress/statistics.js';
import { nameInResults, type RatedCard, type Statistics, verdictOnDice } from './cards.js';

function describePerson(card: RatedCard): Styled[] {
  const { name, progress, rating } = card;
  const lines = [
    ...(progress
      ? [
          progress.ladderInWords,
          progress.levelInWords,
          ...(rating?.details() ?? []),
          progress.advice,
        ]
      : []),
    ...figuresInWords(card),
  ];
  return [bold(name), ...lines.map((line) => `  ${line}`), ''];
}

function describeDice(dice: Stats['dice']): Styled[] {
  const { counts, pValue } = dice;
  if (pValue === null) return [verdictOnDice(dice)];
  return [
    `${verdictOnDice(dice)} Fair dice are this uneven ${percent(pValue, 0)} of the time.`,
    faint(`The faces 1 to 6 came ${listed(counts, 'and')} times.`),
  ];
}

function describeResults(stats: Stats, columns: number): Styled[] {
  const { games: finished, players } = stats;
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
      nameInResults(player, stats),
      gameNamed(game).title,
      ...[played, won, ...(hasDraws ? [drawn || '-'] : []), played - won - drawn].map(String),
      sum(faces) > 0 ? percent(faces[0]! / sum(faces)) : '-',
    ];
  });
  const fairShare = `1s is the share of a player's dice that showed a 1. Fair dice give ${percent(1 / 6)}.`;
  return [
    bold(`${counted(finished, 'finished game')}.`),
    ...(players.length > 0 ? [...drawColumns(headings, results, columns), faint(fairShare)] : []),
  ];
}

export function statsReport({ stats, cards }: Statistics): Report {
  const ratings = new Map(cards.map(({ name, rating }) => [personKey(name), rating]));
  const players = stats.players.map(({ strategy, ...results }) => {
    const rating = strategy === null ? ratings.get(personKey(results.name)) : undefined;
    const figures = rating?.gameName === results.game ? rating.figures() : undefined;
    return {
      ...results,
      computer: strategy !== null,
      ...(figures ?? { costPerGame: null, pointsLostPerTurn: null }),
    };
  });
  return {
    json: { ...stats, players },
    lines: (columns) => [
      ...cards.flatMap(describePerson),
      ...describeResults(stats, columns),
      '',
      ...describeDice(stats.dice),
    ],
  };
}
