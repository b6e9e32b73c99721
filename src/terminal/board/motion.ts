// The timing of the animation after a step. It uses neither the dice nor any random source.
import { sum } from '../../common/index.js';
import { isOver, type Snapshot, thrownIn } from '../../engine/index.js';
import type { Die } from '../../render/index.js';
import type { Scene } from '../../session/scene.js';
import type { News } from '../../view/index.js';

/**
 * Times are in milliseconds, and the others are whole numbers of frames. Stars twinkle slowly
 * enough not to flash.
 */
export const frameTime = 66;
/** The quarter turns that a die has left in each frame of its roll. It slows as it goes. */
const turnsToGo = [1.5, 1.1, 0.7, 0.38, 0.14];
const rollTime = turnsToGo.length * frameTime;
const delayBetweenDice = 2 * frameTime;
/** The time that a number takes to count to its new value. */
const countTime = 6 * frameTime;
const twinkleTime = 6 * frameTime;
const exclamationTime = 2 * twinkleTime;
export const celebrationTime = 4 * twinkleTime;

export const starPatternAt = (time = 0): number => Math.floor(time / twinkleTime);

/** Gives the time until the dice have landed. Until then, nothing shows what the step did. */
export function timeToLand(snapshot: Snapshot): number {
  const { length } = thrownIn(snapshot);
  return length > 0 ? rollTime + (length - 1) * delayBetweenDice : 0;
}

/**
 * Gives the phases after the dice land. In the first the felt shows the step alone, and then there
 * is one for each announcement.
 */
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

/**
 * Gives the index of the phase at this time since the dice landed. When all are over, it is one
 * past the last.
 */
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
  // A hand that has grown is shown at once, so the animation ends when the dice land.
  if (!news.specialThrow && view.felt?.after(event, snapshot).hand) return timeToLand(snapshot);
  // The last announcement of a game has to be read before the banner replaces it.
  const rest = news.announcements?.length && isOver(snapshot) ? twinkleTime : 0;
  return timeToLand(snapshot) + sum(phasesOf(news).map(({ time }) => time)) + rest;
}

/** An animation in progress. It has the scene that it started from, and the time since then. */
export interface Motion {
  readonly before: Scene;
  readonly time: number;
}

/** Gives the time since the dice landed. It is below 0 while they roll, and Infinity at rest. */
export const timeSinceLanding = ({ snapshot }: Scene, motion?: Motion): number =>
  (motion?.time ?? Infinity) - timeToLand(snapshot);

/**
 * Gives how far the numbers have counted to their new values, from 0 to 1. While the dice are
 * rolling, nothing counts.
 */
export const shareCountedAt = (since: number): number =>
  since < 0 ? 1 : Math.min(1, (since + frameTime) / countTime);

export const interpolate = (from: number, to: number, share: number): number =>
  Math.round(from + (to - from) * share);

/** Gives the hand to show. It grows at once, but counts down when it is lost or banked. */
export const handAt = (from: number, to: number, share: number): number =>
  interpolate(Math.max(from, to), to, share);

/** The dice come from the left, so the one that goes furthest is first, and none has to pass. */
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
