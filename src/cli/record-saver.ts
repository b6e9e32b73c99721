// Saves the games of a run. A game that could not be saved is tried again at every later step.
import { Failure, listed } from '../common/index.js';
import { canGoOn, isBetweenGames, isOver, type Snapshot } from '../engine/index.js';
import type { WriteRecord } from '../session/series-saver.js';
import type { Ui } from '../session/ui.js';
import { type Destination, type Forks, inHistory } from '../storage/destinations.js';
import { causeOf } from '../storage/files.js';
import type { SavedGame } from '../storage/saved-games.js';
import { setExitMessage } from '../terminal/io/exits.js';
import { commandLine } from './suggestions.js';

interface Kept {
  readonly history: ReturnType<typeof inHistory>;
  latest: Snapshot;
}

const numberOf = ({ setup }: Snapshot) => setup.series?.game ?? 1;

/** What is saved of a game or of the games of a series, and how to go on, if there is more to play. */
function describeSaved(games: readonly Kept[], behind: ReadonlySet<Kept>): string | undefined {
  const begun = games.filter((game) => game.history.id !== undefined || behind.has(game));
  const id = begun.findLast(({ history }) => history.id !== undefined)?.history.id;
  const latest = begun.at(-1)?.latest;
  if (!id || !latest || !(canGoOn(latest) || isBetweenGames(latest))) return undefined;
  const command = commandLine('resume', id);
  const what = isOver(latest) ? 'series' : 'game';
  if (!begun.some((game) => behind.has(game)))
    return `The ${what} is saved. To resume it: ${command}`;
  if (begun.length === 1)
    return `An earlier point of the ${what} is saved. To resume it: ${command}`;
  const states = begun.map((game) => {
    const state = !behind.has(game)
      ? 'is saved'
      : game.history.id
        ? 'is saved in part'
        : 'is not saved';
    return `game ${numberOf(game.latest)} ${state}`;
  });
  return `Of this series, ${listed(states, 'and')}. To resume what is saved: ${command}`;
}

let wordOnSaving: (() => string) | undefined;

/** Whether the latest game is saved, if there was one. It is then not said again at exit. */
export function takeWordOnSaving(): string | undefined {
  setExitMessage(() => undefined);
  return wordOnSaving?.();
}

export function openStore(ui: Ui, keepsHistory: boolean) {
  const warnedOf = new Set<Destination | 'history'>();
  const forks: Forks = new Map();
  let series: Kept[] = [];
  /** The games whose files lack something, or could not be made. */
  const behind = new Set<Kept>();

  function write(
    destination: Destination,
    snapshot: Snapshot,
    which: Destination | 'history',
  ): boolean {
    try {
      destination.write(snapshot);
      return true;
    } catch (error) {
      // A Failure says that there is no folder to name.
      const problem =
        error instanceof Failure
          ? `. ${error.message}`
          : ` in ${destination.name}: ${causeOf(error)}.`;
      if (!warnedOf.has(which)) ui.warn(`Warning: cannot save the game${problem} Play goes on.`);
      warnedOf.add(which);
      return false;
    }
  }

  /** The oldest goes first, so that the latest game is also the one last modified. */
  function catchUp() {
    for (const game of behind) if (write(game.history, game.latest, 'history')) behind.delete(game);
  }

  return (
    start: Snapshot,
    { saved, file }: { saved?: SavedGame; file?: Destination } = {},
  ): WriteRecord => {
    const history = inHistory(start, forks, (message) => ui.warn(message), saved);
    const game: Kept = { history, latest: start };
    series = saved || numberOf(start) === 1 ? [game] : [...series, game];
    setExitMessage(() => describeSaved(series, behind));
    wordOnSaving = () =>
      describeSaved(series, behind) ??
      `The game is ${history.id === undefined || behind.has(game) ? 'not saved' : 'saved'}.`;

    return (snapshot) => {
      game.latest = snapshot;
      if (keepsHistory) behind.add(game);
      catchUp();
      if (file) write(file, snapshot, file);
      if (snapshot.isAbandoned && ui.interactive && history.id !== undefined)
        ui.say(
          `To go back to the ${isOver(snapshot) ? 'series' : 'game'} that was left: ${commandLine('resume', history.id)}`,
        );
    };
  };
}
