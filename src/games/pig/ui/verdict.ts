// Why a game went as it did, in a sentence or two.
import { counted, range, sum, type Work } from '../../../common/index.js';
import {
  playersWithTitles,
  resultOf,
  type Seat,
  type Snapshot,
  stepsOf,
} from '../../../engine/index.js';
import { shortName } from '../../../render/index.js';
import {
  chanceFor,
  choicesOf,
  type GradedChoice,
  gradeOf,
  mistakesAmong,
  type Review,
  reviewGame,
} from '../coach/review.js';
import { cachedSolution } from '../coach/solver.js';
import { hintsAllowed, whyUnrated } from '../rated.js';
import type { Pig } from '../rules.js';

/** Whatever moved the chance of winning by less than this is not worth a word. */
const leastCause = 0.15;
/** A cause stands out if it is this many times as large as any other. */
const clearLead = 1.2;

/** A review is about the people's seats, or about both if computers played both. */
export function reviewedSeats({ players }: Snapshot<Pig>): Seat[] {
  const people = range(players.length).filter((seat) => players[seat]!.strategy === null);
  return people.length > 0 ? people : range(players.length);
}

export const shortNameOf = (snapshot: Snapshot<Pig>, seat: Seat): string =>
  shortName(playersWithTitles(snapshot), seat, 12);

export const describeChoice = ({ move, position }: GradedChoice): string =>
  `${move === 'roll' ? 'rolled' : 'stood'} with ${position.turnTotal} in hand`;

/**
 * Gives the worst blunder in the reviewed seats. One by the loser comes first, since it helps to
 * explain the result.
 */
function blunderIn(result: Review, winner: Seat | null): GradedChoice | undefined {
  const choices = reviewedSeats(result.snapshot).flatMap((seat) => choicesOf(result, seat));
  const blunders = mistakesAmong(choices).filter(({ cost }) => gradeOf(cost) === 'blunder');
  return blunders.find(({ seat }) => seat !== winner) ?? blunders[0];
}

/**
 * The board calls a computer Computer, and the coach calls it by its title. This has both, so that
 * they are seen to be one.
 */
function winnerIn(snapshot: Snapshot<Pig>, winner: Seat): string {
  const goesByTitle = playersWithTitles(snapshot)[winner]!.name !== snapshot.players[winner]!.name;
  return `${shortNameOf(snapshot, winner)}${goesByTitle ? ', the computer,' : ''}`;
}

/** The same move is right at other scores, so the scores are part of what made it a mistake. */
function describeBlunder(result: Review): string | undefined {
  const blunder = blunderIn(result, resultOf(result.snapshot).winner);
  if (!blunder) return undefined;
  const { score, opponentScore } = blunder.position;
  return `A big mistake: ${shortNameOf(result.snapshot, blunder.seat)} had ${score} against ${opponentScore}, and ${describeChoice(blunder)}.`;
}

/** Gives all that raised the winner's chance from a half, and by how much, the largest first. */
function causesOfWin(result: Review, winner: Seat) {
  const sign = winner === 0 ? 1 : -1;
  const headStart = sign * result.headStart;
  return [
    { size: sign * result.luck, words: 'mostly because of lucky dice', isLuck: true },
    { size: headStart, words: 'and made good use of a head start' },
    {
      size: sum(choicesOf(result, 1 - winner).map(({ cost }) => cost)),
      words: `mostly because of ${shortNameOf(result.snapshot, 1 - winner)}'s choices`,
    },
    {
      size: chanceFor(winner, result.chances[0]!) - headStart - 0.5,
      words: 'helped by going first',
    },
  ].sort((a, b) => b.size - a.size);
}

/** Says who won, and why if one cause stands out. */
export function describeOutcome(result: Review): { words: string; isLuck?: boolean } {
  const { winner } = resultOf(result.snapshot);
  if (winner === null) return { words: 'Nobody has won yet.' };
  const won = `${winnerIn(result.snapshot, winner)} won`;
  const causes = causesOfWin(result, winner);
  const { size, words, isLuck } = causes[0]!;
  const standsOut = size >= Math.max(leastCause, clearLead * causes[1]!.size);
  return standsOut ? { words: `${won}, ${words}.`, isLuck } : { words: `${won}.` };
}

export function describeLuck({ luck, snapshot }: Review): string {
  if (Math.abs(luck) < leastCause) return 'Neither had much more luck.';
  return `${shortNameOf(snapshot, luck > 0 ? 0 : 1)} had more luck.`;
}

/** Counts are written in words, since digits would run into the "1s" that follows. */
const numberWords =
  'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

function countOnes(snapshot: Snapshot<Pig>, seat: Seat) {
  const rolls = stepsOf(snapshot)
    .filter((step) => step.seat === seat && step.move === 'roll')
    .map(({ faces }) => faces);
  return { ones: rolls.flat().filter((face) => face === 1).length, rolls: rolls.length };
}

/** Says how many 1s each seat threw, for anybody who suspects that the computer cheats. */
export function describeOnes(snapshot: Snapshot<Pig>): string {
  const [first, second] = [countOnes(snapshot, 0), countOnes(snapshot, 1)];
  const word = numberWords[first.ones];
  const ones = word ? `${word} ${first.ones === 1 ? '1' : '1s'}` : `${first.ones} ones`;
  const count = second.ones === 0 ? 'none' : (numberWords[second.ones] ?? second.ones);
  const others = second.rolls > 0 ? `threw ${count} in ${second.rolls}` : 'did not roll';
  return `${shortNameOf(snapshot, 0)} threw ${ones} in ${counted(first.rolls, 'roll')}, and ${shortNameOf(snapshot, 1)} ${others}.`;
}

/** Why a game at a rated table did not count, if it did not. */
function whyNotRated(finished: Snapshot<Pig>): string[] {
  const words = reviewedSeats(finished).flatMap((seat) => {
    const reason = whyUnrated(finished, seat);
    const causes = {
      dice: 'The dice were chosen beforehand',
      left: 'The computer played for somebody',
      namesake: 'Both players have one name',
      hints: `${shortNameOf(finished, seat)} had more than ${hintsAllowed} hints`,
    };
    return reason
      ? `${causes[reason]}, so this game does not count for the level or the ladder.`
      : [];
  });
  return [...new Set(words)];
}

/** Gives the coach's words for the menu after a game. */
export function* verdictOn(finished: Snapshot<Pig>): Work<string> {
  const result = reviewGame(finished, yield* cachedSolution(finished.state));
  const words = [describeOutcome(result).words, describeBlunder(result)].filter(Boolean).join(' ');
  return [words, ...whyNotRated(finished)].join('\n');
}
