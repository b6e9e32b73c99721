// A game is a list of entries, folded over its rules.
import type { Dealer, Face } from './dice.js';
import { IllegalStep } from './errors.js';
import { type Erased, type Game, type Move, parseOpponent, type Types } from './game.js';
import { limits } from './limits.js';
import { parseName, peopleAmong, type Player, type Seat, startScoresOf } from './players.js';
import type { Series } from './series.js';
import { counted, grouped } from './words.js';

/** What lasts from one game to the next. */
export interface Table<T extends Types = Erased> {
  readonly game: Game<T>;
  readonly settings: T['settings'];
  readonly players: readonly Player[];
  readonly first: Seat;
  /** The wins that take a series. Without it, rematches have no end. */
  readonly wins?: number;
}

export interface Setup<T extends Types = Erased> extends Table<T> {
  readonly seed: string;
  /** Faces to deal before the seed's own. */
  readonly dice: readonly Face[];
  readonly startedAt: string;
  readonly series?: Series;
}

export interface Step<T extends Types = Erased> {
  readonly seat: Seat;
  readonly move: T['move'];
  readonly faces: readonly Face[];
}

/** A new name, a person who joins from the next game, or one who leaves the seat to a computer. */
export type PlayerChange =
  | { readonly seat: Seat; readonly name: string }
  | { readonly joins: string }
  | { readonly seat: Seat; readonly leavesTo: string };

/** A step, a change of players, or the players leaving the game, or its series, for a new one. */
export type Entry<T extends Types = Erased> = Step<T> | PlayerChange | { readonly left: true };

/** A game at one point, with all that led there. */
export interface Snapshot<T extends Types = Erased> {
  readonly setup: Setup<T>;
  readonly players: readonly Player[];
  /** The names of those who have joined, and wait for the next game. */
  readonly waiting: readonly string[];
  readonly state: T['state'];
  readonly steps: number;
  readonly left?: boolean;
  /** Who made the latest step, and what it did. */
  readonly last?: { readonly seat: Seat; readonly event: T['event'] };
  readonly entry?: Entry<T>;
  readonly previous?: Snapshot<T>;
}

export function begin<T extends Types>(setup: Setup<T>): Snapshot<T> {
  const { game, settings, players, first } = setup;
  const state = game.rules.start(settings, players.length, first, startScoresOf(players));
  return { setup, players, waiting: [], state, steps: 0 };
}

export const turn = <T extends Types>({ setup, state }: Snapshot<T>): Seat | null =>
  setup.game.rules.turn(state);
export const isOver = <T extends Types>(snapshot: Snapshot<T>): boolean => turn(snapshot) === null;
export const canGoOn = (snapshot: Snapshot): boolean =>
  !isOver(snapshot) && !snapshot.left && snapshot.steps < limits.steps;
export const refusal = <T extends Types>({ setup, state }: Snapshot<T>, move: T['move']) =>
  setup.game.rules.refusal?.(state, move);

export const stepLimitReached = (): string =>
  `The game has reached the limit of ${grouped(limits.steps)} steps.`;

/** Throws the dice that a move needs. */
export const makeStep = <T extends Types>(
  now: Snapshot<T>,
  move: NoInfer<T>['move'],
  deal: Dealer,
): Step<T> => ({
  seat: turn(now) ?? 0,
  move,
  faces: deal(now.setup.game.rules.dice(now.state, move)),
});

/** The one path by which any game moves on. */
export function advance<T extends Types>(
  previous: Snapshot<T>,
  entry: Entry<NoInfer<T>>,
): Snapshot<T> {
  const { setup, players, waiting, steps } = previous;
  const leavesSeries = 'left' in entry && setup.series;
  if ((isOver(previous) && !leavesSeries) || previous.left)
    throw new IllegalStep('The game is already over.');
  if ('left' in entry) return { ...previous, left: true, entry, previous };
  if ('seat' in entry && !players[entry.seat])
    throw new IllegalStep(`There is no player ${entry.seat + 1}.`);
  if (!('move' in entry)) return { ...previous, ...changed(previous, entry), entry, previous };
  const problem = problemWith(entry, previous);
  if (problem) throw new IllegalStep(problem);
  const { state, event } = setup.game.rules.apply(previous.state, entry);
  const last = { seat: entry.seat, event };
  return { setup, players, waiting, state, steps: steps + 1, last, entry, previous };
}

/** Those who will sit at the next game, if nothing else changes. */
export const stayingIn = <T extends Types>({
  players,
  waiting,
}: Snapshot<T>): { name: string }[] => [
  ...players.filter(({ hasLeft }) => !hasLeft),
  ...waiting.map((name) => ({ name })),
];

function changed<T extends Types>(now: Snapshot<T>, change: PlayerChange) {
  const { setup, players, waiting } = now;
  if ('joins' in change) {
    const { least, most } = setup.game.seats;
    if (most === least || stayingIn(now).length >= most)
      throw new IllegalStep('The table is full.');
    return { waiting: [...waiting, parseName(change.joins, stayingIn(now))] };
  }
  const { seat } = change;
  const player = players[seat]!;
  if ('name' in change) {
    const others = [...players.toSpliced(seat, 1), ...waiting.map((name) => ({ name }))];
    return {
      players: players.with(seat, { ...player, name: parseName(change.name, others), named: true }),
    };
  }
  if (player.strategy !== null || peopleAmong(players) === 1)
    throw new IllegalStep('Only a person can leave, and not the last one.');
  const strategy = parseOpponent(setup.game, change.leavesTo);
  return { players: players.with(seat, { ...player, strategy, hasLeft: true }) };
}

function problemWith<T extends Types>({ seat, move, faces }: Step<T>, now: Snapshot<T>) {
  const { game } = now.setup;
  const known = game.moves.find(({ name }) => name === move);
  if (now.steps >= limits.steps) return stepLimitReached();
  if (seat !== turn(now)) return `It is not player ${seat + 1}'s turn.`;
  if (!known) return `${game.title} has no move called "${move}".`;
  const dice = game.rules.dice(now.state, move);
  return faces.length === dice
    ? refusal(now, move)
    : `${known.label} takes ${counted(dice, 'face')}, not ${faces.length}.`;
}

/** This snapshot, and then each earlier one. */
export function* snapshotsBack<T extends Types>(snapshot: Snapshot<T>): Generator<Snapshot<T>> {
  for (let at: Snapshot<T> | undefined = snapshot; at; at = at.previous) yield at;
}

/** Every snapshot from the start of the game up to this one. */
export const snapshotsOf = <T extends Types>(snapshot: Snapshot<T>): Snapshot<T>[] =>
  [...snapshotsBack(snapshot)].reverse();

/** The dice that were thrown to reach this snapshot. */
export const thrownIn = <T extends Types>({ entry }: Snapshot<T>): readonly Face[] =>
  entry && 'faces' in entry ? entry.faces : [];

/** How many dice the game's first move throws. */
export const diceToThrow = ({ setup: { game }, state }: Snapshot): number =>
  game.rules.dice(state, game.moves[0].name);

export const isComputersTurn = (snapshot: Snapshot): boolean =>
  Boolean(snapshot.players[turn(snapshot) ?? -1]?.strategy);

/** What each step did, in order. */
export const eventsOf = <T extends Types>(snapshot: Snapshot<T>): T['event'][] =>
  snapshotsOf(snapshot).flatMap(({ entry, last }) =>
    entry && 'move' in entry ? [last!.event] : [],
  );

export const facesOf = (snapshot: Snapshot): Face[] => snapshotsOf(snapshot).flatMap(thrownIn);

export const nameAt = ({ players }: { players: readonly Player[] }, seat: Seat): string =>
  players[seat]?.name ?? '';

export const allowedMoves = (snapshot: Snapshot): Move[] =>
  snapshot.setup.game.moves.filter(({ name }) => !refusal(snapshot, name));
