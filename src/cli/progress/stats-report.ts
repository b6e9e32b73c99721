// Statistics as text and as JSON. Unlike the pages, these have a statistician's figures.
import { counted, listed, percent, sum } from '../../common/index.js';
import { opponentTitle } from '../../engine/index.js';
import { gameNamed } from '../../games/index.js';
import { pig } from '../../games/pig/index.js';
import { describeRatings, ratingJson } from '../../games/pig/ui/rating.js';
import { leastFacesToTest } from '../../progress/chi-square.js';
import type { Person, Results, Statistics } from '../../progress/statistics.js';
import {
  bold,
  cardInWords,
  drawColumns,
  faint,
  type Report,
  type Styled,
} from '../../render/index.js';
import { asName, type Sentence, sentence } from '../../view/index.js';
import { cardOf, peopleWithCards } from './cards.js';

/** A computer that nobody has named goes by its title alone, unless a person is called that. */
export function nameInResults(
  { name, game, strategy }: Results,
  { results }: Statistics,
): Sentence {
  if (!strategy) return asName(name);
  const title = opponentTitle(gameNamed(game), strategy);
  const isOffered = gameNamed(game).opponents.some((opponent) => opponent.name === strategy);
  const isPersonsName = results.some((other) => !other.strategy && other.name === (title ?? name));
  if (name === 'Computer' && isOffered && !isPersonsName) return asName(title ?? name);
  return sentence`${asName(name)} (${title ?? 'computer'})`;
}

export function verdictOnDice({ counts, pValue }: Statistics['dice']): string {
  if (pValue === null)
    return `Are the dice fair? It takes ${leastFacesToTest} rolls to tell, and there ${sum(counts) === 1 ? 'has' : 'have'} been ${sum(counts)}.`;
  return `The dice look ${pValue < 0.01 ? 'unusual' : 'fair'} after ${counted(sum(counts), 'roll')}.`;
}

function describePerson(person: Person): Styled[] {
  const lines = cardInWords(cardOf(person), describeRatings(person.pig?.ratings ?? []));
  return [bold(person.name), ...lines.map((line) => `  ${line}`), ''];
}

function describeDice(dice: Statistics['dice']): Styled[] {
  const { counts, pValue } = dice;
  if (pValue === null) return [verdictOnDice(dice)];
  return [
    `${verdictOnDice(dice)} Fair dice are this uneven ${percent(pValue, 0)} of the time.`,
    faint(`The faces 1 to 6 came ${listed(counts, 'and')} times.`),
  ];
}

function describeResults(statistics: Statistics, columns: number): Styled[] {
  const { finishedGames, results: players } = statistics;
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
      nameInResults(player, statistics),
      gameNamed(game).title,
      ...[played, won, ...(hasDraws ? [drawn || '-'] : []), played - won - drawn].map(String),
      sum(faces) > 0 ? percent(faces[0]! / sum(faces)) : '-',
    ];
  });
  const fairShare = `1s is the share of a player's dice that showed a 1. Fair dice give ${percent(1 / 6)}.`;
  return [
    bold(`${counted(finishedGames, 'finished game')}.`),
    ...(players.length > 0 ? [...drawColumns(headings, results, columns), faint(fairShare)] : []),
  ];
}

export function statsReport(statistics: Statistics): Report {
  const { finishedGames, results, people, dice } = statistics;
  const players = results.map(({ strategy, ...figures }) => {
    const isRated = strategy === null && figures.game === pig.name;
    const person = isRated ? people.find(({ name }) => name === figures.name) : undefined;
    return { ...figures, computer: strategy !== null, ...ratingJson(person?.pig?.ratings ?? []) };
  });
  return {
    json: { games: finishedGames, players, dice },
    lines: (columns) => [
      ...peopleWithCards(statistics).flatMap(describePerson),
      ...describeResults(statistics, columns),
      '',
      ...describeDice(dice),
    ],
  };
}
