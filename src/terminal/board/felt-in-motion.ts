// Works out what is on the felt at one time of an animation, or after it. That is the last step,
// and who made it.
import {
  diceToThrow,
  type Face,
  findLastStep,
  type PlayedStep,
  type Seat,
  seatToMove,
  type Snapshot,
} from '../../engine/index.js';
import { type FeltContents, palette, readyDice, seatColour } from '../../render/index.js';
import type { Scene } from '../../session/scene.js';
import {
  type FeltFacts,
  type FeltView,
  type Sentence,
  sentence,
  type View,
  who,
} from '../../view/index.js';
import {
  exclamationAt,
  handAt,
  interpolate,
  type Motion,
  phaseAt,
  rollingDice,
  shareCountedAt,
  starPatternAt,
  timeSinceLanding,
} from './motion.js';

/** This is the felt of a game whose view has none of its own. */
const defaultFelt = (view: View): FeltView => ({
  beforeThrow: ({ setup, steps }) => ({
    words: steps === 0 ? view.rules(setup.settings).summary : '',
  }),
  after: (event, snapshot) => ({ words: view.news(event, snapshot).sentences[0] }),
});

const labelsFor = (seat: Seat, words: Sentence) => ({ words, colour: seatColour(seat) });

function beforeFirstStep(snapshot: Snapshot, felt: FeltFacts): FeltContents {
  const seat = seatToMove(snapshot);
  return {
    ...felt,
    labels: labelsFor(seat, sentence`${who(snapshot, seat)} goes first`),
    dice: readyDice(diceToThrow(snapshot.setup.game, snapshot.state)),
  };
}

function whileDiceRoll(
  snapshot: Snapshot,
  seat: Seat,
  felt: FeltFacts,
  time: number,
): FeltContents {
  const dice = rollingDice(snapshot, time);
  const words = sentence`${who(snapshot, seat)} throws the ${dice.length > 1 ? 'dice' : 'die'}...`;
  return { ...felt, words: '', labels: labelsFor(seat, words), dice };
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

export function feltContentsOf(scene: Scene, motion?: Motion): FeltContents {
  const { snapshot, view } = scene;
  const step = snapshot.lastStep;
  const felt = view.felt ?? defaultFelt(view);
  if (!step) return beforeFirstStep(snapshot, felt.beforeThrow(snapshot));
  const before = felt.beforeThrow(step.before);
  const since = timeSinceLanding(scene, motion);
  if (motion && since < 0) return whileDiceRoll(snapshot, step.seat, before, motion.time);

  const news = view.news(step.event, snapshot);
  const { specialThrow, announcements = [] } = news;
  const after = felt.after(step.event, snapshot);
  const counted = shareCountedAt(since);
  const isBad = specialThrow?.mood === 'bad';
  const words = sentence`${specialThrow ? `${specialThrow.exclamation} ` : ''}${who(snapshot, step.seat)} ${describeStep(step)}`;
  const notice = announcements
    .slice(0, phaseAt(news, since))
    .findLast(({ exclamation }) => exclamation)?.exclamation;
  return {
    ...after,
    labels: { ...labelsFor(step.seat, words), notice },
    dice: latestFaces(snapshot).map((face) => ({
      face,
      colour: specialThrow && (isBad ? palette.badDie : palette.gold),
    })),
    hand: after.hand === undefined ? undefined : handAt(before.hand ?? 0, after.hand, counted),
    isBad,
    lostThrows: isBad ? interpolate(0, after.earlierThrows?.length ?? 0, counted) : 0,
    exclamation: exclamationAt(news, since),
    starPattern: specialThrow?.isGreat ? starPatternAt(motion ? since : 0) : undefined,
  };
}
