// Says how a saved game went, for History.
import { capitalize, range } from '../common/index.js';
import {
  canGoOn,
  isOver,
  type Player,
  playersWithTitles,
  resultOf,
  type Seat,
  seriesWinnerOf,
  type Snapshot,
} from '../engine/index.js';
import { type Sentence, sentence, who, withAnd, withCommas } from './sentence.js';
import { perSeat } from './standings.js';

/** Gives the parts of the sentence for a game that was won. Commas go between them. */
function describeWin(snapshot: Snapshot, players: readonly Player[], winner: Seat): Sentence[] {
  const { scores, tiebreak } = resultOf(snapshot);
  const points = tiebreak ?? scores;
  const nameOf = (seat: Seat) => who({ players }, seat);
  const losers = range(players.length)
    .toSpliced(winner, 1)
    .sort((a, b) => points[b]! - points[a]!);
  const { series } = snapshot.setup;
  const wonSeries = seriesWinnerOf(snapshot) !== undefined;
  const inTiebreaker = tiebreak ? ' in the tiebreaker' : '';
  if (losers.length === 1)
    return [
      sentence`${nameOf(winner)} beat ${nameOf(losers[0]!)}${series ? ` in game ${series.game}` : ''}`,
      `${points[winner]} to ${points[losers[0]!]}${inTiebreaker}`,
      ...(wonSeries ? ['and won the series'] : []),
    ];
  const whatWasWon = series ? ` game ${series.game}${wonSeries ? ' and the series' : ''}` : '';
  return [
    sentence`${nameOf(winner)} won${whatWasWon} with ${points[winner]!}${inTiebreaker}`,
    ...losers.map((seat) => sentence`${nameOf(seat)} had ${points[seat]!}`),
  ];
}

/** Gives a sentence such as "Ada beat Classic, 107 to 66", with no full stop. */
export function gameInASentence(snapshot: Snapshot): Sentence {
  const players = playersWithTitles(snapshot);
  const { scores, winner } = resultOf(snapshot);
  if (winner !== null) return withCommas(describeWin(snapshot, players, winner));

  const { series } = snapshot.setup;
  if (isOver(snapshot)) {
    const names = withAnd(players.map((_, seat) => who({ players }, seat)));
    return withCommas([
      sentence`${names} drew${series ? ` game ${series.game}` : ''}`,
      `with ${scores[0]} each`,
    ]);
  }
  const state = canGoOn(snapshot) ? 'not finished' : 'left unfinished';
  const opening = series ? `Game ${series.game}, ${state}` : capitalize(state);
  return sentence`${opening}: ${withCommas(perSeat(players, scores))}`;
}
