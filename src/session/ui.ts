// What a session needs of a user interface. There are two: the board, and plain lines.
import type { Work } from '../common/index.js';
import {
  type Challenge,
  type Game,
  gameOverLine,
  isOver,
  type LoginStep,
  type Move,
  type PlayerChange,
  resultOf,
  seriesOverLine,
  type Snapshot,
  type TitledOpponent,
  turnOf,
} from '../engine/index.js';
import type { Report } from '../render/index.js';
import type { News, Puzzle, Sentence, View } from '../view/index.js';
import type { Options } from './options.js';

/** Thrown by any question when the player chooses Exit, from however deep a menu. */
export class Exit extends Error {
  override name = 'Exit';
}

/** Thrown by any question when the player presses Esc. */
export class Back extends Error {
  override name = 'Back';
}

/** The answer, or undefined if the player went back. */
export const unlessBack = <Answer>(asked: Promise<Answer>): Promise<Answer | undefined> =>
  asked.catch((error: unknown) => {
    if (error instanceof Back) return undefined;
    throw error;
  });

/** What a player can ask for, in a game or while watching one. */
export type Action =
  | { readonly kind: 'move'; readonly move: Move['name'] }
  | { readonly kind: 'hint' | 'new-game' | 'players' | 'finish' }
  | { readonly kind: 'pause' | 'step-forward' | 'step-back' | 'main-menu' };

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
  readonly description?: Sentence;
  /** Set when the label is this player's name. */
  readonly seat?: number;
  /** A letter that picks it at once. */
  readonly key?: string;
}

export interface SetupHeading {
  readonly title: string;
  readonly subtitle: string;
  readonly dice: number;
}

export interface Menu<Value> {
  readonly question: string;
  /** A line above the question. */
  readonly preface?: string;
  readonly choices: readonly Choice<Value>[];
  /** The index of the choice that Enter takes, if not the first. */
  readonly initial?: number;
  /** The main menu has the logo above it, and nothing to go back to. */
  readonly isMain?: boolean;
  /** Set in setup. A board draws it above the menu. */
  readonly heading?: SetupHeading;
  /** What a board says instead, where the question would only repeat the heading. */
  readonly questionOnBoard?: string;
  /** Lines need an item for what Esc does on the board. Set when one of the choices is that. */
  readonly hasBackItem?: boolean;
  /** What the legend says that Esc does, if not Back. */
  readonly escapeLabel?: string;
}

/** A person's first win over a computer. The strongest has no next. */
export interface FirstWin {
  readonly name: string;
  readonly beaten: TitledOpponent;
  readonly next?: TitledOpponent;
}

export interface Scene {
  readonly snapshot: Snapshot;
  readonly view: View;
  /** Set, if only to nothing, for as long as hints are on. */
  readonly hint?: Sentence;
  /** The move that a computer or a replay is about to make. */
  readonly comingMove?: string;
  /** The last step is having its moment, and the turn has not visibly passed yet. */
  readonly pausesOnThrow?: boolean;
  /** The keyboard is about to pass from a person who has bust to another. */
  readonly isHandOver?: boolean;
  /** Set in a demo or a replay. */
  readonly watching?: { readonly paused: boolean; readonly canLeave?: boolean };
  /** Set while a demo acts out the login. */
  readonly login?: LoginStep;
  /** Set once a finished game is known to be one. */
  readonly firstWin?: FirstWin;
}

export const anotherRoundLabel = 'Another round';

export interface Answered {
  readonly puzzle: Puzzle;
  readonly move: string;
}

/** One question of a practice. */
export interface PuzzleQuestion {
  readonly game: Game;
  readonly title: string;
  /** The answers so far, out of `count`. */
  readonly answers: readonly Answered[];
  readonly count: number;
  readonly puzzle: Puzzle;
  readonly help: readonly string[];
}

export const newsOf = ({ snapshot, view }: Scene): News | undefined =>
  snapshot.lastStep && view.news(snapshot.lastStep.event, snapshot);

export async function hintFor(ui: Ui, { snapshot, view, watching }: Scene, { hints }: Options) {
  if (!hints) return undefined;
  return isOver(snapshot) ? '' : ui.work(view.hint(snapshot, watching !== undefined));
}

/** How long the playing keys have to rest in a hand-over. */
export const handOverSeconds = 0.8;

/** Says what a change of players did. `now` is the game after the change. */
export function describeChange(change: PlayerChange, now: Snapshot): string {
  if (change.kind === 'join') return `${change.name} joins from the next game.`;
  const { name } = now.members[change.member]!;
  const player = now.players[change.member];
  switch (change.kind) {
    case 'rename':
      return `${player ? `Player ${change.member + 1}` : 'Somebody who is waiting'} is now called ${name}.`;
    case 'return':
      return player ? `${name} is back, and plays on.` : `${name} is back from the next game.`;
    case 'leave':
      return player
        ? `${name} has left, and ${player.name} plays that seat in this game.`
        : `${name} has left.`;
  }
}

/** A finished game's highlights, or what matters more: that a stand-in won it. */
export function highlightsOf({ snapshot, view }: Scene): Sentence[] {
  const owner = snapshot.players[resultOf(snapshot).winner ?? -1]?.standsInFor;
  return owner ? [`${owner} had left, so this win counts for nobody.`] : view.highlights(snapshot);
}

export function describeFirstWin({ firstWin }: Scene): string[] {
  if (!firstWin) return [];
  const { name, beaten, next } = firstWin;
  return [
    next
      ? `${name} beats ${beaten.title} for the first time! ${next.title} is next.`
      : `${name} beats ${beaten.title}, and is the Champion!`,
  ];
}

/** Whether the last step ended its player's turn. In a game with one move, each step does. */
export const endedTurn = ({ snapshot }: Scene): boolean =>
  snapshot.setup.game.moves.length === 1 || turnOf(snapshot) !== snapshot.lastStep?.seat;

/** The lines that scripts know a result by. A game that is only watched decides no series. */
export function resultLines({ snapshot, watching }: Scene): string[] {
  const series = watching ? undefined : seriesOverLine(snapshot);
  return [gameOverLine(snapshot), ...(series ? [series] : [])];
}

export interface Ui {
  /** Somebody is at the keyboard, so there are menus and setup questions. */
  readonly interactive: boolean;

  /** What is said, and any warning, can still be read when the program has ended. */
  say(...lines: string[]): void;
  warn(message: string): void;
  /** A passing remark, such as a hint. */
  note(text: Sentence): void;
  work<Result>(work: Work<Result>): Promise<Result>;

  showGame(scene: Scene): void;
  /** Tells what the last step did. `speed` is that of any motion: 1 as usual, Infinity for none. */
  showStep(scene: Scene, speed: number): void;
  /** Shows where a game came to rest, and the result if it is over. */
  finish(scene: Scene, isAnimated: boolean): Promise<void>;
  /** Follows `finish`, with a scene that has a first win. */
  celebrate(scene: Scene, isAnimated: boolean): void;
  /** Takes the game off the screen, once it has stopped moving. */
  close(): Promise<void>;

  logIn(game: Game, challenge: Challenge, seed: string): Promise<void>;
  askMove(scene: Scene): Promise<Action>;
  /** Waits for a move, shows what it was worth, and gives its name. */
  askPuzzle(card: PuzzleQuestion): Promise<string>;
  /** Shows how a round of practice went. Gives true if the player wants another. */
  finishPractice(summary: readonly string[]): Promise<boolean>;
  /** Asks until `parse` stops throwing BadValue. */
  askText(question: string, current: string, parse: (text: string) => string): Promise<string>;
  choose<Value>(menu: Menu<Value>): Promise<Value>;
  /** Shows a menu that takes no keys yet, because it may still gain an item. */
  preview(menu: Menu<unknown>): Promise<void>;

  /** A pause, which any action but a move cuts short. */
  wait(scene: Scene, seconds: number): Promise<Action | undefined>;
  /** Shows a report until the player has read it. Gives true if they took up the `offer` after it. */
  read(report: Pick<Report, 'lines'>, offer?: string): Promise<boolean>;
  /** Lets the player see the screen before a menu replaces it. */
  waitForEnter(): Promise<void>;
}
