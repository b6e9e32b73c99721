// Strategies that users write. A file runs in a process of its own, where the game studies it by
// asking every position. Only the study comes back.
import type { Computer, Erased, Types } from './game.js';
import type { Player } from './players.js';
import type { Work } from './work.js';

export const isStrategyFile = (name: string): boolean => /\.[cm]?js$/i.test(name);

/** The strategy that a record gives such a seat. It names no file, so none can be loaded for it. */
export const fromFile = 'file';

/** It must survive JSON. */
export interface Study {
  readonly warning?: string;
}

export interface StrategyFiles<T extends Types = Erased> {
  /** Throws Misbehaviour. The file must not take long between one yield and the next. */
  study(decide: (argument: object) => unknown, settings: T['settings']): Work<Study>;
  computer(study: Study): Computer<T>;
}

/** What a strategy file did wrong when it was asked about a position. */
export class Misbehaviour extends Error {
  override name = 'Misbehaviour';

  constructor(
    readonly asked: object,
    /** What it threw, or the answers that it gave: one that is no move, or two that differ. */
    readonly fault: { thrown: unknown } | { answers: unknown[] },
  ) {
    super('A strategy file misbehaved.');
  }
}

export type Studied = { readonly study: Study } | { readonly reason: string };

/** Such a game can be replayed, but nothing can play it on. */
export const hasFileSeat = ({ players }: { players: readonly Player[] }): boolean =>
  players.some(({ strategy }) => strategy === fromFile);
