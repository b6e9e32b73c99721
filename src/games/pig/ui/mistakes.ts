// What a review says about the mistakes. Its pages and its text both take their words from here.
import { counted } from '../../../common/index.js';
import type { Seat } from '../../../engine/index.js';
import type { Course, Styled } from '../../../render/index.js';
import { type MoveChance, sentence } from '../../../view/index.js';
import {
  chanceFor,
  choicesOf,
  type GradedChoice,
  gradeOf,
  mistakesAmong,
  type Review,
} from '../coach/review.js';
import type { Solution } from '../coach/solver.js';
import { hintsUsedBy } from '../rated.js';
import { describeHabit } from './advice.js';
import { moveChances } from './move-chances.js';
import { fullReason } from './reasons.js';
import { describeChoice, reviewedSeats, shortNameOf } from './verdict.js';

/** Mistakes come worst first, so this keeps the worst of each kind. */
function firstOfEach(
  mistakes: readonly GradedChoice[],
  kindOf: (mistake: GradedChoice) => string,
): GradedChoice[] {
  const kinds = mistakes.map(kindOf);
  return mistakes.filter((mistake, index) => kinds.indexOf(kindOf(mistake)) === index);
}

/** Keeps one mistake from each turn and each position, since the others mostly repeat it. */
function withoutRepeats(mistakes: readonly GradedChoice[]): GradedChoice[] {
  const onePerTurn = firstOfEach(mistakes, ({ turnsBefore }) => `${turnsBefore}`);
  return firstOfEach(onePerTurn, ({ position }) =>
    [position.score, position.opponentScore, position.turnTotal].join(),
  );
}

/** Says how many choices a seat got right, and what its worst habit was. */
export function describePlay(result: Review, seat: Seat): Styled {
  const name = [{ text: shortNameOf(result.snapshot, seat), seat }];
  const choices = choicesOf(result, seat);
  if (choices.length === 0) return sentence`${name} had no choice to make.`;
  const mistakes = mistakesAmong(choices);
  const hints = hintsUsedBy(result.snapshot, seat);
  const help = hints > 0 ? `, with ${counted(hints, 'hint')}` : '';
  const right = sentence`${name} got ${choices.length - mistakes.length} of ${counted(choices.length, 'choice')} right${help}`;
  return mistakes.length > 0
    ? sentence`${right}, and ${describeHabit(mistakes)}`
    : sentence`${right}.`;
}

/** Gives the mistakes of a seat that are worth showing, the worst first. */
export const mistakesToShow = (result: Review, seat: Seat): GradedChoice[] =>
  withoutRepeats(mistakesAmong(choicesOf(result, seat)));

/**
 * A hint gives the chance against the computer at the table, which differs. So a review says whom
 * its own is against.
 */
export const againstPerfectPlay = ' against perfect play';

export function explainMistake({ snapshot }: Review, mistake: GradedChoice, odds: Solution) {
  const { seat, position, best, cost } = mistake;
  const [name, opponent] = [shortNameOf(snapshot, seat), shortNameOf(snapshot, 1 - seat)];
  return {
    whatHappened: `${name} had ${position.score} against ${opponent}'s ${position.opponentScore}, and ${describeChoice(mistake)}.`,
    grade: gradeOf(cost),
    chances: moveChances(mistake, best, 0),
    reason: fullReason(position, odds, opponent),
  };
}

/** The grade and both chances, as a sentence. */
export function describeCost({
  grade,
  chances,
}: {
  grade: string;
  chances: readonly MoveChance[];
}): string {
  const [better, worse] = chances[0]!.isBest
    ? [chances[0]!, chances[1]!]
    : [chances[1]!, chances[0]!];
  return `A ${grade}: ${better.label} wins ${better.figure}${againstPerfectPlay}, and ${worse.label} only ${worse.figure}.`;
}

/** Gives the course of the game as the first reviewed seat saw it, with these mistakes marked. */
export function courseToChart(
  { snapshot, chances }: Review,
  marked: readonly GradedChoice[],
): Course {
  const seat = reviewedSeats(snapshot)[0]!;
  return {
    names: [shortNameOf(snapshot, seat), shortNameOf(snapshot, 1 - seat)],
    chances: chances.map((chance) => chanceFor(seat, chance)),
    marked: marked.map(({ step }) => step),
  };
}
