// The timing of what moves after a step. Nothing here draws on the game's dice.
import { type Face, isOver, type Snapshot, thrownIn } from '../../engine/index.js';
import { newsOf, type Scene } from '../../session/ui.js';

/** In milliseconds. The others are whole frames, and a beat is slow enough not to be a flash. */
export const frameTime = 66;
const tumble = 5 * frameTime;
const nextDie = 3 * frameTime;
/** The time that a number takes to count to its new value. */
export const run = 7 * frameTime;
const beat = 6 * frameTime;
export const celebration = 4 * beat;

export const beatAt = (time = 0): number => Math.floor(time / beat);

const landing = (die: number) => tumble + die * nextDie;

/** Until then, the board shows nothing of what the step did. */
export function airTime(snapshot: Snapshot): number {
  const { length } = thrownIn(snapshot);
  return length > 0 ? landing(length - 1) : 0;
}

export function motionLength(scene: Scene): number {
  const { turnLine, moment, announcements = [] } = newsOf(scene) ?? {};
  const after = moment?.isGreat ? celebration : moment ? 2 * run : turnLine ? run : 0;
  // The last announcement of a game has to be read before the banner replaces it.
  const runs = announcements.length + (announcements.length > 0 && isOver(scene.snapshot) ? 2 : 0);
  return airTime(scene.snapshot) + Math.max(after, runs * run);
}

/** A motion, by the scene that it started from and the time since. */
export interface Motion {
  readonly before: Scene;
  readonly time: number;
}

/** The time since the dice landed: below 0 while they are in the air, and Infinity at rest. */
export const sinceLanding = ({ snapshot }: Scene, motion?: Motion): number =>
  (motion?.time ?? Infinity) - airTime(snapshot);

/** No face follows itself or its opposite, as with a die that rolls over its edges. */
const tumbling: readonly Face[] = [2, 6, 3, 5, 4, 2, 3, 6, 5, 3, 2, 4, 6, 5, 4];

/** The dice while they are in the air, and how far they still have to roll. */
export function diceInAir(snapshot: Snapshot, time: number): { dice: Face[]; roll: number } {
  const frame = Math.floor(time / frameTime);
  const dice = thrownIn(snapshot).map((face, die) =>
    time < landing(die)
      ? tumbling[(snapshot.steps * 4 + die * 7 + frame) % tumbling.length]!
      : face,
  );
  return { dice, roll: Math.max(0, 2 - Math.floor(frame / 2)) };
}

/** The last dice that were thrown, or blank ones. */
export function lastDice(snapshot: Snapshot, areBlank = false): readonly (Face | null)[] {
  let at: Snapshot | undefined = snapshot;
  while (at && thrownIn(at).length === 0) at = at.previous;
  if (at && !areBlank) return thrownIn(at);
  const { rules, moves } = snapshot.setup.game;
  return Array<null>(rules.dice(snapshot.state, moves[0].name)).fill(null);
}
