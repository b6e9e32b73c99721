// The timing of what moves after a step. Nothing here draws on the game's dice.
import { sum } from '../../common/index.js';
import { isOver, type Snapshot, thrownIn } from '../../engine/index.js';
import type { Die } from '../../render/index.js';
import type { Scene } from '../../session/ui.js';
import type { News } from '../../view/index.js';

/** In milliseconds. The others are whole frames, and a beat is slow enough not to be a flash. */
export const frameTime = 66;
/** The quarter turns that a die still has to make, in each frame of its roll. It slows as it goes. */
const turnsToGo = [1.5, 1.1, 0.7, 0.38, 0.14];
const rollTime = turnsToGo.length * frameTime;
const delayBetweenDice = 2 * frameTime;
/** The time that a number takes to count to its new value. */
const countTime = 6 * frameTime;
const twinkleTime = 6 * frameTime;
const exclamationTime = 2 * twinkleTime;
export const celebrationTime = 4 * twinkleTime;

export const starPatternAt = (time = 0): number => Math.floor(time / twinkleTime);

/** Until then, the board shows nothing of what the step did. */
export function timeToLand(snapshot: Snapshot): number {
  const { length } = thrownIn(snapshot);
  return length > 0 ? rollTime + (length - 1) * delayBetweenDice : 0;
}

/** After the dice land, the step has the felt to itself, and then each announcement has its turn. */
function phasesOf({
  specialThrow,
  announcements = [],
}: News): { time: number; exclamation?: string }[] {
  return [
    {
      time: specialThrow ? exclamationTime : countTime,
      exclamation: specialThrow?.isGreat ? specialThrow.exclamation : undefined,
    },
    ...announcements.map(({ exclamation }) => ({
      time: exclamation ? exclamationTime : twinkleTime,
      exclamation,
    })),
  ];
}

/** The phase at this time since the dice landed. It is one past the last when they are all over. */
export function phaseAt(news: News, since: number): number {
  let end = 0;
  return phasesOf(news).filter(({ time }) => (end += time) <= since).length;
}

export const exclamationAt = (news: News, since: number): string | undefined =>
  phasesOf(news)[phaseAt(news, since)]?.exclamation;

export function motionLength({ snapshot, view }: Scene): number {
  if (!snapshot.lastStep) return 0;
  const { event } = snapshot.lastStep;
  const news = view.news(event, snapshot);
  // A hand that has grown leaves nothing to count.
  if (!news.specialThrow && view.felt?.after(event, snapshot).hand) return timeToLand(snapshot);
  // The last announcement of a game has to be read before the banner replaces it.
  const rest = news.announcements?.length && isOver(snapshot) ? twinkleTime : 0;
  return timeToLand(snapshot) + sum(phasesOf(news).map(({ time }) => time)) + rest;
}

/** A motion, by the scene that it started from and the time since. */
export interface Motion {
  readonly before: Scene;
  readonly time: number;
}

/** The time since the dice landed: below 0 while they are in the air, and Infinity at rest. */
export const timeSinceLanding = ({ snapshot }: Scene, motion?: Motion): number =>
  (motion?.time ?? Infinity) - timeToLand(snapshot);

/** How far the numbers have counted, from 0 to 1. While the dice are in the air, the old numbers stand. */
export const shareCountedAt = (since: number): number =>
  since < 0 ? 1 : Math.min(1, (since + frameTime) / countTime);

export const interpolate = (from: number, to: number, share: number): number =>
  Math.round(from + (to - from) * share);

/** A hand grows the moment that the dice land. When it is lost or banked, it is seen to go. */
export const handAt = (from: number, to: number, share: number): number =>
  interpolate(Math.max(from, to), to, share);

/** The dice come from the left, so the one that goes furthest comes first and none has to pass another. */
export function rollingDice(snapshot: Snapshot, time: number): (Die | undefined)[] {
  return thrownIn(snapshot).map((face, die, { length }) => {
    const frame = Math.floor((time - (length - 1 - die) * delayBetweenDice) / frameTime);
    const quarterTurns = turnsToGo[frame] ?? 0;
    const rolling = {
      quarterTurns,
      shareToGo: quarterTurns / 2,
      orientation: snapshot.steps + die,
    };
    return frame < 0 ? undefined : { face, rolling };
  });
}
