// A scene is what is shown of a game now. Both interfaces take their words for it from here.
import {
  gameOverLine,
  type LoginStage,
  type PlayerChange,
  resultOf,
  seriesOverLine,
  type Snapshot,
  turnOf,
} from '../engine/index.js';
import {
  describeFirstWin,
  describeGains,
  type FirstWin,
  type News,
  type ProgressNews,
  type Sentence,
  type View,
} from '../view/index.js';

export interface Scene {
  readonly snapshot: Snapshot;
  readonly view: View;
  /** This is set for as long as hints are on. It is empty once the game is over. */
  readonly hint?: Sentence;
  /** The move that a computer or a replay is about to make. */
  readonly comingMove?: string;
  /** Play is pausing on a special throw, such as a bust, before the turn is seen to pass. */
  readonly pausesOnThrow?: boolean;
  /** A person has just bust, and the keyboard is about to pass to another person. */
  readonly isHandOver?: boolean;
  /** This is set if the player asked that no game be saved. */
  readonly isUnsaved?: boolean;
  /** This is set in a demo or a replay. */
  readonly watching?: { readonly paused: boolean; readonly canLeave?: boolean };
  /** This is set while a demo shows the login. */
  readonly login?: LoginStage;
  /** This is set once a finished game has turned out to be a first win. */
  readonly firstWin?: FirstWin;
  /** This is set once a finished game has been compared with the earlier ones. */
  readonly progress?: readonly ProgressNews[];
}

export const newsOf = ({ snapshot, view }: Scene): News | undefined =>
  snapshot.lastStep && view.news(snapshot.lastStep.event, snapshot);

/** In a hand-over, the playing keys are ignored until they have not been pressed for this long. */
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

/** Gives a finished game's highlights, or says that a stand-in won, which matters more. */
export function highlightsOf({ snapshot, view }: Scene): Sentence[] {
  const owner = snapshot.players[resultOf(snapshot).winner ?? -1]?.standsInFor;
  return owner ? [`${owner} had left, so this win counts for nobody.`] : view.highlights(snapshot);
}

/** Gives the sentences on a first win, and on any new best or level. */
export const goodNewsOf = ({ firstWin, progress }: Scene): string[] => [
  ...describeFirstWin(firstWin),
  ...describeGains(progress),
];

/** Whether the last step ended its player's turn. In a game with one move, each step does. */
export const endedTurn = ({ snapshot }: Scene): boolean =>
  snapshot.setup.game.moves.length === 1 || turnOf(snapshot) !== snapshot.lastStep?.seat;

/**
 * Gives the `Game over:` and `Series over:` lines that scripts look for. A game that is only
 * watched ends no series.
 */
export function resultLines({ snapshot, watching }: Scene): string[] {
  const series = watching ? undefined : seriesOverLine(snapshot);
  return [gameOverLine(snapshot), ...(series ? [series] : [])];
}
