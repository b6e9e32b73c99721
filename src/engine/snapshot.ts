// A game is a list of entries. Applying them one by one to its rules gives a snapshot after each.
import { counted, shortenForError, withThousands } from '../common/index.js';
import type { DiceSource, Face } from './dice.js';
import { type ErasedTypes, type Game, type GameTypes, IllegalStep, type Move } from './game.js';
import { limits } from './limits.js';
import { type PlayerChange, withChange } from './seating/changes.js';
import { type Player, type Seat, startScoresOf } from './seating/players.js';
import { type Member, playersAt, type Table } from './seating/table.js';
import type { Series } from './series.js';

export interface Setup<T extends GameTypes = ErasedTypes> extends Table<T> {
  readonly seed: string;
  /** The first dice show these faces. The seed's own dice come after them. */
  readonly dice: readonly Face[];
  readonly startedAt: string;
  readonly series?: Series;
}

/** One move by one player, with the dice that it threw. */
export interface Step<T extends GameTypes = ErasedTypes> {
  readonly kind: 'step';
  readonly seat: Seat;
  readonly move: T['move'];
  readonly faces: readonly Face[];
}

/** The person to move was shown a hint for their choice. */
export interface Hint {
  readonly kind: 'hint';
  readonly seat: Seat;
}

/** The players gave up this game, or its series, to start a new game. */
export interface Abandon {
  readonly kind: 'abandon';
}

/** Anything that can happen in a game. A record has a line for each entry. */
export type Entry<T extends GameTypes = ErasedTypes> = Step<T> | Hint | PlayerChange | Abandon;

/** A step that has been made, with what came of it. */
export interface PlayedStep<T extends GameTypes = ErasedTypes> extends Step<T> {
  /** What the step did, in the game's own terms. */
  readonly event: T['event'];
  /** The game just before the step. */
  readonly before: Snapshot<T>;
  readonly stateAfter: T['state'];
}

/** A game at one point. Through `previous`, it holds everything that led there. */
export interface Snapshot<T extends GameTypes = ErasedTypes> {
  readonly setup: Setup<T>;
  /** Everybody at the table now. `players` has those who play the seats. */
  readonly members: readonly Member[];
  readonly players: readonly Player[];
  readonly state: T['state'];
  readonly steps: number;
  readonly isAbandoned?: boolean;
  /** This is missing until the first step has been made. */
  readonly lastStep?: PlayedStep<T>;
  /** The entry that led here, and the snapshot before it. The first snapshot has neither. */
  readonly entry?: Entry<T>;
  readonly previous?: Snapshot<T>;
}

export function beginGame<T extends GameTypes>(setup: Setup<T>): Snapshot<T> {
  const { game, settings, members, first } = setup;
  const players = playersAt(setup);
  const state = game.rules.start(settings, players.length, first, startScoresOf(players));
  return { setup, members, players, state, steps: 0 };
}

export const turnOf = <T extends GameTypes>({ setup, state }: Snapshot<T>): Seat | null =>
  setup.game.rules.turn(state);
export const isOver = <T extends GameTypes>(snapshot: Snapshot<T>): boolean =>
  turnOf(snapshot) === null;

/** The seat whose move it is. Ask this only of a game that is not over. */
export function seatToMove<T extends GameTypes>(snapshot: Snapshot<T>): Seat {
  const seat = turnOf(snapshot);
  if (seat === null) throw new IllegalStep('The game is already over.');
  return seat;
}

export const canGoOn = (snapshot: Snapshot): boolean =>
  !isOver(snapshot) && !snapshot.isAbandoned && snapshot.steps < limits.steps;
export const whyRefused = <T extends GameTypes>({ setup, state }: Snapshot<T>, move: T['move']) =>
  setup.game.rules.refusal?.(state, move);

export const describeStepLimit = (): string =>
  `The game has reached the limit of ${withThousands(limits.steps)} steps.`;

/** Makes a step of a move, by throwing the dice that it needs. */
export const makeStep = <T extends GameTypes>(
  now: Snapshot<T>,
  move: NoInfer<T>['move'],
  throwDice: DiceSource,
): Step<T> => ({
  kind: 'step',
  seat: turnOf(now) ?? 0,
  move,
  faces: throwDice(now.setup.game.rules.dice(now.state, move)),
});

/** Applies an entry, or throws if it is not allowed. No game moves on in any other way. */
export function advance<T extends GameTypes>(
  previous: Snapshot<T>,
  entry: Entry<NoInfer<T>>,
): Snapshot<T> {
  const abandonsSeries = entry.kind === 'abandon' && previous.setup.series;
  if ((isOver(previous) && !abandonsSeries) || previous.isAbandoned)
    throw new IllegalStep('The game is already over.');
  switch (entry.kind) {
    case 'step':
      return afterStep(previous, entry);
    case 'hint':
      checkTurn(previous, entry.seat);
      return { ...previous, entry, previous };
    case 'rename':
    case 'join':
    case 'leave':
    case 'return': {
      const table = withChange(tableOf(previous), entry);
      return { ...previous, members: table.members, players: playersAt(table), entry, previous };
    }
    case 'abandon':
      return { ...previous, isAbandoned: true, entry, previous };
  }
}

function afterStep<T extends GameTypes>(previous: Snapshot<T>, step: Step<T>): Snapshot<T> {
  const { setup, members, players, steps } = previous;
  const { kind, seat, move, faces } = step;
  checkTurn(previous, seat);
  const problem = problemWith(step, previous);
  if (problem) throw new IllegalStep(problem);
  const { state, event } = setup.game.rules.apply(previous.state, step);
  const lastStep = { kind, seat, move, faces, event, before: previous, stateAfter: state };
  return { setup, members, players, state, steps: steps + 1, lastStep, entry: step, previous };
}

function checkTurn<T extends GameTypes>(now: Snapshot<T>, seat: Seat): void {
  if (!now.players[seat]) throw new IllegalStep(`There is no player ${seat + 1}.`);
  if (seat !== turnOf(now)) throw new IllegalStep(`It is not player ${seat + 1}'s turn.`);
}

/** Takes back the last entry if it is of this kind, and otherwise gives the snapshot as it is. */
export const withoutLast = (snapshot: Snapshot, kind: Entry['kind']): Snapshot =>
  (snapshot.entry?.kind === kind && snapshot.previous) || snapshot;

/** The table as it is at this point of the game. */
export function tableOf<T extends GameTypes>({ setup, members }: Snapshot<T>): Table<T> {
  const { game, settings, first, firstInSeries, wins } = setup;
  return { game, settings, members, first, firstInSeries, wins };
}

function problemWith<T extends GameTypes>({ move, faces }: Step<T>, now: Snapshot<T>) {
  const { game } = now.setup;
  const known = game.moves.find(({ name }) => name === move);
  if (now.steps >= limits.steps) return describeStepLimit();
  if (!known) return `${game.title} has no move called "${shortenForError(move)}".`;
  const dice = game.rules.dice(now.state, move);
  return faces.length === dice
    ? whyRefused(now, move)
    : `${known.label} takes ${counted(dice, 'face')}, not ${faces.length}.`;
}

/** This snapshot, and then each earlier one. */
function* snapshotsBack<T extends GameTypes>(snapshot: Snapshot<T>): Generator<Snapshot<T>> {
  for (let at: Snapshot<T> | undefined = snapshot; at; at = at.previous) yield at;
}

/** Every snapshot from the start of the game up to this one. */
export const snapshotsOf = <T extends GameTypes>(snapshot: Snapshot<T>): Snapshot<T>[] =>
  [...snapshotsBack(snapshot)].reverse();

/** Every entry of the game up to this snapshot, in order. */
export const entriesOf = <T extends GameTypes>(snapshot: Snapshot<T>): Entry<T>[] =>
  snapshotsOf(snapshot).flatMap(({ entry }) => entry ?? []);

/** Gives the dice of the last entry, which are none unless that was a step that threw some. */
export const thrownIn = <T extends GameTypes>({ entry }: Snapshot<T>): readonly Face[] =>
  entry?.kind === 'step' ? entry.faces : [];

/** How many dice the game's first move throws. */
export const diceToThrow = (game: Game, state: ErasedTypes['state']): number =>
  game.rules.dice(state, game.moves[0].name);

export const isComputersTurn = (snapshot: Snapshot): boolean =>
  Boolean(snapshot.players[turnOf(snapshot) ?? -1]?.strategy);

/** Every step of the game up to this snapshot, in order. */
export function stepsOf<T extends GameTypes>(snapshot: Snapshot<T>): PlayedStep<T>[] {
  const steps = [];
  for (let step = snapshot.lastStep; step; step = step.before.lastStep) steps.push(step);
  return steps.reverse();
}

/** The latest step that fits, if there is one. */
export function findLastStep<T extends GameTypes>(
  snapshot: Snapshot<T>,
  fits: (step: PlayedStep<T>) => boolean,
): PlayedStep<T> | undefined {
  let step = snapshot.lastStep;
  while (step && !fits(step)) step = step.before.lastStep;
  return step;
}

/** What each step did, in order. */
export const eventsOf = <T extends GameTypes>(snapshot: Snapshot<T>): T['event'][] =>
  stepsOf(snapshot).map(({ event }) => event);

/** Every face that has been thrown, in order. */
export const facesOf = (snapshot: Snapshot): Face[] =>
  stepsOf(snapshot).flatMap(({ faces }) => faces);

export const nameAt = ({ players }: { players: readonly Player[] }, seat: Seat): string =>
  players[seat]?.name ?? '';

export const allowedMoves = (snapshot: Snapshot): Move[] =>
  snapshot.setup.game.moves.filter(({ name }) => !whyRefused(snapshot, name));

/** Whether a computer has stood in for anybody, even if they came back. */
export const hadStandIn = <T extends GameTypes>(snapshot: Snapshot<T>): boolean =>
  snapshotsOf(snapshot).some(({ players }) => players.some(({ standsInFor }) => standsInFor));

/** Whether a person is to choose between moves, and has not been shown a hint for that yet. */
export function isUnhintedChoice(snapshot: Snapshot): boolean {
  if (!canGoOn(snapshot) || isComputersTurn(snapshot) || allowedMoves(snapshot).length < 2)
    return false;
  for (const { entry, steps } of snapshotsBack(snapshot)) {
    if (steps < snapshot.steps) break;
    if (entry?.kind === 'hint') return false;
  }
  return true;
}
