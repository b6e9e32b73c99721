// What is on the felt at one time of a motion, or at rest: the last step, and who made it.
import {
  diceToThrow,
  type Face,
  type Seat,
  type Snapshot,
  snapshotsBack,
  thrownIn,
  turn,
} from '../../engine/index.js';
import { palette, type Play, readyDice, seatColour } from '../../render/index.js';
import { newsOf, type Scene } from '../../session/ui.js';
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
  const seat = turn(snapshot)!;
  return {
    ...felt,
    tabs: tabsFor(seat, sentence`${who(snapshot, seat)} goes first`),
    dice: readyDice(diceToThrow(snapshot.setup.game, snapshot.state)),
  };
}

function inTheAir(snapshot: Snapshot, felt: Felt, time: number): Play {
  const { seat } = snapshot.last!;
  const dice = rollingDice(snapshot, time);
  const words = sentence`${who(snapshot, seat)} throws the ${dice.length > 1 ? 'dice' : 'die'}...`;
  return { ...felt, words: '', tabs: tabsFor(seat, words), dice };
}

/** What the last step was, and the dice that were thrown last. */
function lastStepOf(snapshot: Snapshot): { deed: string; faces: readonly Face[] } {
  let deed: string | undefined;
  for (const at of snapshotsBack(snapshot)) {
    const { entry } = at;
    if (!entry || !('move' in entry)) continue;
    const faces = thrownIn(at);
    const move = snapshot.setup.game.moves.find(({ name }) => name === entry.move)!;
    if (faces.length === 0) deed ??= `chose ${move.label}`;
    else
      return {
        deed: deed ?? `rolled ${faces.length === 1 ? `a ${faces[0]}` : faces.join(' and ')}`,
        faces,
      };
  }
  return { deed: deed!, faces: [] };
}

export function playOf(scene: Scene, motion?: Motion): Play {
  const { snapshot, view } = scene;
  const { last } = snapshot;
  const felt = view.felt ?? usualFelt(view);
  const since = sinceLanding(scene, motion);
  if (!last) return beforeFirstStep(snapshot, felt.ready(snapshot));
  if (since < 0) return inTheAir(snapshot, felt.ready(snapshot.previous!), motion!.time);

  const news = newsOf(scene)!;
  const { moment, announcements = [] } = news;
  const after = felt.after(last.event, snapshot);
  const { deed, faces } = lastStepOf(snapshot);
  const counted = countedAt(since);
  const handBefore = counted < 1 ? felt.ready(snapshot.previous!).hand : undefined;
  const isBad = moment?.mood === 'bad';
  const words = sentence`${moment ? `${moment.shout} ` : ''}${who(snapshot, last.seat)} ${deed}`;
  const notice = announcements.slice(0, phaseAt(news, since)).findLast(({ shout }) => shout)?.shout;
  return {
    ...after,
    tabs: { ...tabsFor(last.seat, words), notice },
    dice: faces.map((face) => ({
      face,
      colour: moment && (isBad ? palette.badDie : palette.gold),
    })),
    hand: handBefore === undefined ? after.hand : handAt(handBefore, after.hand!, counted),
    isBad,
    spent: isBad ? between(0, after.earlier?.length ?? 0, counted) : 0,
    shout: shoutAt(news, since),
    beat: moment?.isGreat ? beatAt(motion && since) : undefined,
  };
}
