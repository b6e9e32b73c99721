// Turns a snapshot into the plain data that callers get, and finds the snapshot again when they
// pass that back.
import { BadValue, Failure } from '../common/index.js';
import * as engine from '../engine/index.js';
import type { Snapshot } from '../engine/index.js';
import { makeLines, parseRecord } from '../storage/record.js';
import type { Game, Move } from './api.js';
import { checkGame } from './arguments.js';

export interface HiddenState {
  readonly snapshot: Snapshot;
  /** How many dice the game has thrown. */
  readonly thrown: number;
  /** The seed's dice so far. They are shared, since a caller may play on from one game twice. */
  readonly dice: { readonly faces: engine.Face[]; readonly throwDice: engine.DiceSource };
  /** When the library started the game. Its snapshots have `placeholderTime` instead. */
  readonly startedAt?: string;
}

/** A new game's data has this in place of the time, so that one seed always gives equal data. */
export const placeholderTime = new Date(0).toISOString();

const hiddenStates = new WeakMap<object, HiddenState>();

export function toGameData(hidden: HiddenState): Game {
  const { snapshot } = hidden;
  const seat = engine.turnOf(snapshot);
  const summary = engine.summaryJson(snapshot);
  const game = Object.freeze({
    ...summary,
    scores: [...summary.scores],
    turn: seat === null ? null : seat + 1,
    moves: engine.canGoOn(snapshot)
      ? engine.allowedMoves(snapshot).map(({ name }) => name as string as Move)
      : [],
    // These two grow with the game, so they are worked out only if somebody reads them.
    get dice() {
      return engine.facesOf(snapshot);
    },
    get record() {
      return makeLines(snapshot).join('');
    },
  });
  hiddenStates.set(game, hidden);
  return game;
}

export const gameDataFrom = (snapshot: Snapshot): Game =>
  toGameData({
    snapshot,
    thrown: engine.facesOf(snapshot).length,
    dice: { faces: [], throwDice: engine.diceSource(snapshot.setup.seed, snapshot.setup.dice) },
    startedAt: snapshot.setup.startedAt === placeholderTime ? new Date().toISOString() : undefined,
  });

/** `source` names the record in errors. */
export function openRecord(bytes: Uint8Array, source: string): Game {
  try {
    return gameDataFrom(parseRecord(bytes, source));
  } catch (error) {
    throw error instanceof Failure ? new BadValue(error.message) : error;
  }
}

function isEqual(real: unknown, copy: unknown): boolean {
  if (typeof real !== 'object' || typeof copy !== 'object' || !real || !copy) return real === copy;
  return (
    Object.keys(real).length === Object.keys(copy).length &&
    Object.entries(real).every(([key, value]) => isEqual(value, Reflect.get(copy, key)))
  );
}

/**
 * Finds the snapshot of a game. A copy of a game is played through from its record, and must then
 * agree with it in every field.
 */
export function hiddenStateOf(game: Game): HiddenState {
  const known = hiddenStates.get(game);
  if (known) return known;
  const copy = checkGame(game);
  const real = openRecord(new TextEncoder().encode(copy.record), '"game.record"');
  const hidden = hiddenStates.get(real)!;
  // The copy's record may differ in text from the one that we would write. In a copy that was
  // kept with a record of version 3, a stand-in's seat has the name of the person who left it.
  const { players } = hidden.snapshot;
  const owners = players.map(({ name, standsInFor = name }) => standsInFor);
  const agrees = ([field, value]: [string, unknown]) =>
    field === 'record' ||
    isEqual(value, copy[field]) ||
    (field === 'players' && isEqual(owners, copy.players));
  const wrong = Object.entries(real).find((field) => !agrees(field));
  if (wrong) throw new BadValue(`"game.${wrong[0]}" is not what the moves of this game lead to.`);
  return hidden;
}
