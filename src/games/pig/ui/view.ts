import { eventsOf, findLastStep, type Seat, type Snapshot } from '../../../engine/index.js';
import { appearance } from '../../../render/index.js';
import { type Achievement, sentence, type View, who, withAnd } from '../../../view/index.js';
import { type Pig, positionOf, standingWins, type Turn } from '../rules.js';
import { titles } from '../settings.js';
import { felt } from './felt.js';
import { highlights } from './highlights.js';
import { hint } from './hint.js';
import { howToPlay, variantRules } from './how-to-play.js';
import { endOfTurn, listRolls, midTurn } from './news.js';

const achievements: Achievement<Pig>[] = [
  {
    label: 'Best turn',
    kind: 'best',
    valueIn(_game, _seat, ownSteps) {
      const banked = ownSteps.flatMap(({ event, before }, index) => {
        // The turn is all their own if they made every step since its first roll.
        const rolls = event.rolls.length;
        const isOwnTurn = ownSteps[index - rolls]?.before.steps === before.steps - rolls;
        return event.end === 'stand' && isOwnTurn ? event.total : [];
      });
      return banked.length > 0 ? Math.max(...banked) : undefined;
    },
  },
];

/** Gives the head start that a seat still has. A wipeout takes it with the rest. */
function headStartLeft(snapshot: Snapshot<Pig>, seat: Seat): number {
  const { headStart } = snapshot.players[seat]!;
  const isWiped = () => eventsOf(snapshot).some((turn) => turn.seat === seat && turn.wipedOut);
  return headStart > 0 && !isWiped() ? headStart : 0;
}

const lastTurnOf = (snapshot: Snapshot<Pig>, seat: Seat): Turn | undefined =>
  findLastStep(snapshot, ({ event }) => event.seat === seat && event.end !== undefined)?.event;

function outcomeOf({ end, total, wipedOut = 0 }: Turn): string {
  if (end === 'stand') return `+${total}`;
  return total + wipedOut > 0 ? `lost ${total + wipedOut}` : 'no score';
}

export const view: View<Pig> = {
  kind: 'race',

  heading: ({ goal, variant }) => `${titles[variant]}, first to ${goal}`,

  achievements,
  rules: howToPlay,
  otherRules: variantRules,

  situation(snapshot) {
    const {
      scores,
      turn: { seat, total },
    } = snapshot.state;
    const others = scores.flatMap((score, other) =>
      other === seat ? [] : [sentence`${who(snapshot, other)} has ${score}`],
    );
    if (appearance.plain && total === 0)
      return sentence`It is ${who(snapshot, seat)}'s turn, with ${scores[seat]!} banked. ${withAnd(others)}.`;
    const own = sentence`${who(snapshot, seat)} has ${scores[seat]!} banked and ${total} in hand`;
    return sentence`${own}${others.length > 1 ? '.' : ', and'} ${withAnd(others)}.`;
  },

  news(turn, snapshot) {
    const [name, player] = [who(snapshot, turn.seat), snapshot.players[turn.seat]!];
    return turn.end ? endOfTurn(snapshot.state, turn, name) : midTurn(snapshot.state, name, player);
  },

  felt,

  lane(snapshot, seat) {
    const { goal, scores, turn } = snapshot.state;
    const last = lastTurnOf(snapshot, seat);
    return {
      score: scores[seat]!,
      label: 'banked',
      goal,
      hand: turn.seat === seat ? turn.total : 0,
      headStart: headStartLeft(snapshot, seat),
      lastTurn: last && { throws: listRolls(last.rolls), outcome: outcomeOf(last) },
    };
  },

  button({ state }, move) {
    const position = positionOf(state);
    if (move !== 'stand' || position.turnTotal === 0) return undefined;
    return standingWins(position) ? 'Stand and win' : `Stand, bank ${position.turnTotal}`;
  },

  hint,
  costOfHints: 'With Hints on, games do not count for your level or the ladder.',
  highlights,
};
