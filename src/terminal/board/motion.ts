// What the board shows at a given time after a step. Nothing here draws on the game's dice.
import { type Face, range, type Snapshot, thrownIn, turn } from '../../engine/index.js';
import { ink, seatInk, type SeatPanel, type Stage } from '../../render/index.js';
import { newsOf, type Scene } from '../../session/ui.js';

/** In milliseconds. The others are whole frames, and a beat is slow enough not to be a flash. */
export const frameTime = 66;
const tumble = 5 * frameTime;
const nextDie = 3 * frameTime;
const run = 7 * frameTime;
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
  const { turnLine, moment } = newsOf(scene) ?? {};
  const after = moment?.isGreat ? celebration : moment ? 2 * run : turnLine ? run : 0;
  return airTime(scene.snapshot) + after;
}

/** No face follows itself or its opposite, as with a die that rolls over its edges. */
const tumbling: readonly Face[] = [2, 6, 3, 5, 4, 2, 3, 6, 5, 3, 2, 4, 6, 5, 4];

function lastThrow(snapshot: Snapshot): Snapshot | undefined {
  let at: Snapshot | undefined = snapshot;
  while (at && thrownIn(at).length === 0) at = at.previous;
  return at;
}

export interface Picture {
  readonly panels: SeatPanel[];
  readonly stage: Stage;
}

function still({ snapshot, view }: Scene, seat: number): Picture {
  const { game } = snapshot.setup;
  const panels = snapshot.players.map(({ name }, each) => ({
    ...view.panel(snapshot, each),
    name,
    seat: each,
    active: each === seat,
  }));
  const { name, score, label } = panels[seat]!;
  const thrown = lastThrow(snapshot);
  const mood = thrown && newsOf({ snapshot: thrown, view })?.moment?.mood;
  return {
    panels,
    stage: {
      ...(view.stake?.(snapshot, seat) ?? {
        number: score,
        caption: `${label.toLowerCase()} ${score}`,
      }),
      seat,
      name,
      dice: thrown
        ? thrownIn(thrown)
        : range(game.rules.dice(snapshot.state, game.moves[0].name)).map(() => null),
      diceInk: mood ? ink[mood] : seatInk(thrown?.last?.seat ?? seat),
      roll: 0,
      beat: 0,
    },
  };
}

/** The board's numbers and dice, `time` after the scene's last step. With no time, at rest. */
export function pictureAt(scene: Scene, time?: number): Picture {
  const { snapshot, view } = scene;
  const { last, previous, steps } = snapshot;
  const moment = time !== undefined || scene.moment ? newsOf(scene)?.moment : undefined;
  const since = (time ?? Infinity) - airTime(snapshot);
  const seat = (scene.moment || since < run ? last?.seat : turn(snapshot)) ?? last?.seat ?? 0;
  const { panels, stage } = still(scene, seat);
  const beat = beatAt(time && since);
  if (time === undefined || since >= run)
    return {
      panels,
      stage: {
        ...stage,
        moment: seat === last?.seat || moment?.isGreat ? moment : undefined,
        beat,
      },
    };

  const before = still({ snapshot: previous!, view }, seat);
  if (since < 0) {
    const frame = Math.floor(time / frameTime);
    const dice = thrownIn(snapshot).map((face, die) =>
      time < landing(die) ? tumbling[(steps * 4 + die * 7 + frame) % tumbling.length]! : face,
    );
    return {
      ...before,
      stage: {
        ...before.stage,
        dice,
        diceInk: ink.faint,
        roll: Math.max(0, 2 - Math.floor(frame / 2)),
      },
    };
  }
  // The first frame holds the old numbers, so that they are seen to go.
  const between = (from = 0, to = 0) => Math.round(from + ((to - from) * since) / run);
  return {
    panels: panels.map((panel, each) => {
      const old = before.panels[each]!;
      return {
        ...panel,
        score: between(old.score, panel.score),
        atRisk: between(old.atRisk, panel.atRisk),
      };
    }),
    stage: {
      ...stage,
      number: between(before.stage.number, stage.number),
      caption: '',
      moment,
      beat,
    },
  };
}
