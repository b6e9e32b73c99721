import type { Play } from '../core/play.js';
import type { Work } from '../core/work.js';
import type { Action } from './actions.js';

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
  readonly description?: string;
  /** A letter that picks it at once. */
  readonly key?: string;
}

export interface Menu<Value> {
  readonly question: string;
  readonly choices: readonly Choice<Value>[];
  /** The index of the choice that Enter takes, if not the first. */
  readonly initial?: number;
  /** Leaves the question and its answer on screen. */
  readonly echo?: boolean;
  readonly banner?: boolean;
}

export interface Scene {
  readonly play: Play;
  readonly hint?: string | undefined;
  /** The last step is having its moment, and the turn has not visibly passed yet. */
  readonly moment?: boolean;
  /** Set in a demo or a replay. */
  readonly watching?: { readonly paused: boolean; readonly opening: boolean };
}

/** What the board and the lines both offer. Any question throws Exit if the player leaves. */
export interface Front {
  /** Somebody is at the keyboard, so there are menus and setup questions. */
  readonly interactive: boolean;
  /** A single key is easily pressed by mistake, a typed word is not. */
  readonly singleKeys: boolean;
  say(...lines: string[]): void;
  warn(message: string): void;
  work<Result>(work: Work<Result>): Promise<Result>;
  choose<Value>(menu: Menu<Value>): Promise<Value>;
  /** Asks until `parse` stops throwing BadValue. */
  askText(question: string, current: string, parse: (text: string) => string): Promise<string>;
  /** Nothing that is typed during the dialogue is shown. */
  inSecret(dialogue: (ask: (question: string) => Promise<string>) => Promise<void>): Promise<void>;

  open(play: Play): void;
  /** Tells what the last step did. */
  tell(play: Play): void;
  /** A passing remark, such as a hint. */
  note(text: string): void;
  /** Waits for the player whose turn it is. */
  ask(scene: Scene): Promise<Action>;
  /** A pause, which any action but a move cuts short. */
  wait(scene: Scene, seconds: number): Promise<Action | undefined>;
  /** Shows where a game came to rest, and the result if it is over. */
  finish(play: Play): void;
  /** Leaves the game on screen for good, to make room for what follows. */
  putAway(): void;
  close(): void;
}
