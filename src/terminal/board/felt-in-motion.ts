// What is on the felt at one time of a motion, or at rest: the last step, and who made it.
import {
  diceToThrow,
  type Face,
  findLastStep,
  type PlayedStep,
  type Seat,
  seatToMove,
  type Snapshot,
} from '../../engine/index.js';
import { palette, type Play, readyDice, seatColour } from '../../render/index.js';
import type { Scene } from '../../session/ui.js';
import {
  type Felt,
  type FeltView,
  type Sentence,
  sentence,
  type View,
  who,
} from '../../view/index.js';
import {
  beatAt,
  between,
  countedAt,
  handAt,
  type Motion,
  phaseAt,
  rollingDice,
  shoutAt,
  sinceLanding,
} from './motion.js';

/** For a game that says nothing about its felt. */
const usualFelt = (view: View): FeltView => ({
  ready: ({ setup, steps }) => ({ words: steps === 0 ? view.help(setup.settings)[0] : '' }),
  after: (event, snapshot) => ({ words: view.news(event, snapshot).sentences[0] }),
});

const tabsFor = (seat: Seat, words: Sentence) => ({ words, colour: seatColour(seat) });

function beforeFirstStep(snapshot: Snapshot, felt: Felt): Play {
  const seat = seatToMove(snapshot);
  return {
    ...felt,
    tabs: tabsFor(seat, sentence`${who(snapshot, seat)} goes first`),
    dice: readyDice(diceToThrow(snapshot.setup.game, snapshot.state)),
  };
}

function whileDiceRoll(snapshot: Snapshot, seat: Seat, felt: Felt, time: number): Play {
  const dice = rollingDice(snapshot, time);
  const words = sentence`${who(snapshot, seat)} throws the ${dice.length > 1 ? 'dice' : 'die'}...`;
  return { ...felt, words: '', tabs: tabsFor(seat, words), dice };
}

/** What the player did, such as "rolled a 5" or "chose Stand". */
function describeStep({ faces, move, before }: PlayedStep): string {
  if (faces.length > 0)
    return `rolled ${faces.length === 1 ? `a ${faces[0]}` : faces.join(' and ')}`;
  return `chose ${before.setup.game.moves.find(({ name }) => name === move)?.label}`;
}

/** The dice that were thrown last. They stay on the felt through a step that throws none. */
const latestFaces = (snapshot: Snapshot): readonly Face[] =>
  findLastStep(snapshot, ({ faces }) => faces.length > 0)?.faces ?? [];

export function playOf(scene: Scene, motion?: Motion): Play {
  const { snapshot, view } = scene;
  const step = snapshot.lastStep;
  const felt = view.felt ?? usualFelt(view);
  if (!step) return beforeFirstStep(snapshot, felt.ready(snapshot));
  const before = felt.ready(step.before);
  const since = sinceLanding(scene, motion);
  if (motion && since < 0) return whileDiceRoll(snapshot, step.seat, before, motion.time);

  const news = view.news(step.event, snapshot);
  const { moment, announcements = [] } = news;
  const after = felt.after(step.event, snapshot);
  const counted = countedAt(since);
  const isBad = moment?.mood === 'bad';
  const words = sentence`${moment ? `${moment.shout} ` : ''}${who(snapshot, step.seat)} ${describeStep(step)}`;
  const notice = announcements.slice(0, phaseAt(news, since)).findLast(({ shout }) => shout)?.shout;
  return {
    ...after,
    tabs: { ...tabsFor(step.seat, words), notice },
    dice: latestFaces(snapshot).map((face) => ({
      face,
      colour: moment && (isBad ? palette.badDie : palette.gold),
    })),
    hand: after.hand === undefined ? undefined : handAt(before.hand ?? 0, after.hand, counted),
    isBad,
    spent: isBad ? between(0, after.earlier?.length ?? 0, counted) : 0,
    shout: shoutAt(news, since),
    beat: moment?.isGreat ? beatAt(motion && since) : undefined,
  };
}
