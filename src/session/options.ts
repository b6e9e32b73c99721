import type { Table } from '../engine/index.js';

/** How a game is shown, which is no part of its rules or its record. */
export interface Options {
  /** The seconds before a computer's move. */
  readonly pace: number;
  readonly hints?: boolean;
  readonly animation?: boolean;
}

/** All that setup decides. */
export interface TableAndOptions {
  readonly table: Table;
  readonly options: Options;
}

export const usualPace = 1.2;
export const isAnimated = ({ animation, pace }: Options): boolean => Boolean(animation) && pace > 0;
