// A game as callers see it, which is plain data, and the snapshot that lies behind it.
import { BadValue, Failure } from '../common/index.js';
import * as engine from '../engine/index.js';
import type { Snapshot } from '../engine/index.js';
import { makeLines, parseRecord } from '../storage/record.js';
import type { Game, Move } from './api.js';
import { checkGame } from './arguments.js';

export interface Inner {
  readonly snapshot: Snapshot;
  readonly thrown: number;
  /** The seed's dice, as far as any branch of the game has needed them. */
  readonly dice: { readonly faces: engine.Face[]; readonly deal: engine.Dealer };
  /** When the library started the game. Its snapshots have `noTime`. */
  readonly startedAt?: string;
}

/** A new game's data has this in place of the time, so that one seed always gives equal data. */
export const noTime = new Date(0).toISOString();

const inners = new WeakMap<object, Inner>();

export function publish(inner: Inner): Game {
  const { snapshot } = inner;
  const seat = engine.turn(snapshot);
  const summary = engine.summary(snapshot);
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
  inners.set(game, inner);
  return game;
}

export const open = (snapshot: Snapshot): Game =>
  publish({
    snapshot,
    thrown: engine.facesOf(snapshot).length,
    dice: { faces: [], deal: engine.dealer(snapshot.setup.seed, snapshot.setup.dice) },
    startedAt: snapshot.setup.startedAt === noTime ? new Date().toISOString() : undefined,
  });

/** `source` names the record in errors. */
export function openRecord(bytes: Uint8Array, source: string): Game {
  try {
    return open(parseRecord(bytes, source));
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

/** A copy of a game is played through from its record, and must then agree in every field. */
export function innerOf(game: Game): Inner {
  const known = inners.get(game);
  if (known) return known;
  const copy = checkGame(game);
  const real = openRecord(new TextEncoder().encode(copy.record), '"game.record"');
  const inner = inners.get(real)!;
  // The record has been read, so its text need not be the same. A copy that was kept with a record of
  // version 3 also names a seat after the person who left it.
  const { players } = inner.snapshot;
  const owners = players.map(({ name, standsInFor = name }) => standsInFor);
  const agrees = ([field, value]: [string, unknown]) =>
    field === 'record' ||
    isEqual(value, copy[field]) ||
    (field === 'players' && isEqual(owners, copy.players));
  const wrong = Object.entries(real).find((field) => !agrees(field));
  if (wrong) throw new BadValue(`"game.${wrong[0]}" is not what the moves of this game lead to.`);
  return inner;
}
