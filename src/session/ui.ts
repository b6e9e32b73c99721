// What a session needs of a user interface. There are two: the board, and plain lines.
import type { Work } from '../common/index.js';
import { type Challenge, type Game, isOver, type Move } from '../engine/index.js';
import type { PagesWithText } from '../render/index.js';
import type { ProgressNews, Puzzle, RulesFacts, Sentence } from '../view/index.js';
import type { Options } from './options.js';
import type { Scene } from './scene.js';

/** Any question throws this when the player chooses Exit, however deep in the menus they are. */
export class Exit extends Error {
  override name = 'Exit';
}

/** Any question throws this when the player presses Esc. */
export class Back extends Error {
  override name = 'Back';
}

/** Gives the answer, or undefined if the player went back. */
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
  /** If the label is the name of a player, this is their seat. */
  readonly seat?: number;
  /** A letter that picks it at once. */
  readonly key?: string;
  /** A heading, such as a day. It is written once, above a run of choices that share it. */
  readonly group?: string;
}

/** Gives the heading that stands above this choice, if a new group begins with it. */
export const headingAbove = (choices: readonly Choice<unknown>[], index: number) =>
  choices[index]!.group === choices[index - 1]?.group ? undefined : choices[index]!.group;

/** A saved game that stands above a menu, as its lanes or its scorecard. */
export interface ShownGame {
  /** The title of the page. */
  readonly title: string;
  readonly scene: Scene;
  readonly caption: Sentence;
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
  /** Setup's menus have this. The board draws it as a logo above the menu. */
  readonly heading?: SetupHeading;
  /** Gives the game that is drawn above the menu, while the pointer is at this index. */
  readonly gameAbove?: (pointer: number) => ShownGame;
  /** The board asks this instead, if the question would only repeat the heading. */
  readonly questionOnBoard?: string;
  /**
   * Without a board there is no Esc, so a Back item is added to a menu. This is set if the menu
   * already has such an item.
   */
  readonly hasBackItem?: boolean;
  /** The legend says that Esc does this. The default is Back. */
  readonly escapeLabel?: string;
}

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
  readonly rules: RulesFacts;
}

export async function hintFor(ui: Ui, { snapshot, view }: Scene, { hints }: Options) {
  if (!hints) return undefined;
  return isOver(snapshot) ? '' : ui.work(view.hint(snapshot, true));
}

export interface Ui {
  /** Somebody is at the keyboard, so there are menus and setup questions. */
  readonly interactive: boolean;

  /** What is said here, and any warning, can still be read after the program has ended. */
  say(...lines: string[]): void;
  warn(message: string): void;
  /** Shows a passing remark, such as a hint. */
  note(text: Sentence): void;
  work<Result>(work: Work<Result>): Promise<Result>;
  /** Like `work`, but it throws Back or Exit as soon as the player asks for either. */
  workUnlessLeft<Result>(work: Work<Result>): Promise<Result>;

  showGame(scene: Scene): void;
  /**
   * Shows what the last step did. `speed` is that of any animation, where 1 is the usual speed and
   * Infinity skips it.
   */
  showStep(scene: Scene, speed: number): void;
  /** Shows a game that is not going on any further, with its result if it is over. */
  finish(scene: Scene, isAnimated: boolean): Promise<void>;
  /** This is called after `finish`, once the scene is known to have a first win. */
  celebrate(scene: Scene, isAnimated: boolean): void;
  /**
   * Tells of any new best or level in the game that has just ended. The board shows its menu
   * without waiting for the search.
   */
  announceProgress(search: Work<ProgressNews[]>): Promise<void>;
  /** Takes the game off the screen, once it has stopped moving. */
  close(): Promise<void>;

  logIn(game: Game, challenge: Challenge, seed: string): Promise<void>;
  askMove(scene: Scene): Promise<Action>;
  /** Asks for the move in a position of a practice, shows how good it was, and gives its name. */
  askPuzzle(question: PuzzleQuestion): Promise<string>;
  /** Shows how a round of practice went. Gives true if the player wants another. */
  finishPractice(pages: PagesWithText): Promise<boolean>;
  /** Asks until `parse` stops throwing BadValue. */
  askText(question: string, current: string, parse: (text: string) => string): Promise<string>;
  choose<Value>(menu: Menu<Value>): Promise<Value>;
  /** Shows a menu that takes no keys yet, because it may still gain an item. */
  preview(menu: Menu<unknown>): Promise<void>;

  /** Pauses for this long. Any action but a move cuts the pause short, and is returned. */
  wait(scene: Scene, seconds: number): Promise<Action | undefined>;
  /** Shows pages until the player goes back, or gives true if they choose the pages' action. */
  showPages(pages: PagesWithText): Promise<boolean>;
  /** Lets the player see the screen before a menu replaces it. */
  waitForEnter(): Promise<void>;
}
