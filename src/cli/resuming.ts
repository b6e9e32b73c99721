// Goes on with a saved game, for the command `resume` and for the menus.
import { Failure, type Work } from '../common/index.js';
import { type Game, hasFileSeat, isOver, type Snapshot } from '../engine/index.js';
import type { Options } from '../session/options.js';
import { resumeGames } from '../session/session.js';
import { asResumable, type SavedGame, SavedGames } from '../storage/saved-games.js';
import type { Context } from './context.js';
import { defaultOptions, optionsIn } from './flags.js';
import type { CliSession } from './open-session.js';
import { rememberedOptions } from './open-setup.js';
import { commandLine } from './suggestions.js';

function whyNotResumed(snapshot: Snapshot): string {
  if (isOver(snapshot)) return 'is finished';
  return hasFileSeat(snapshot.players)
    ? 'was played by a strategy file'
    : 'reached the limit on steps';
}

/**
 * Reads the game with this ID as it is now, or else the latest unfinished one. Any finished game of
 * a series leads to the latest game of that series.
 */
export function* openToResume(context: Context, id?: string): Work<SavedGame> {
  const folder = new SavedGames(context.home);
  const named = yield* id === undefined ? folder.latestUnfinished(context.warn) : folder.find(id);
  if (!named) throw new Failure('There is no unfinished game to resume.');
  const later = yield* folder.laterGame(named.snapshot);
  const saved = later ? yield* folder.find(later) : named;
  const open = asResumable(saved);
  if (open) return open;
  throw new Failure(
    `Game ${saved.id} ${whyNotResumed(saved.snapshot)}, so it cannot be resumed. To watch it: ${commandLine(context, 'replay', saved.id)}`,
  );
}

/** A game goes on with its Hints and Speed from this run, or else from its last setup. */
function optionsToResume(session: CliSession, game: Game): Options {
  const { ui, context, flags, lastOptions } = session;
  // A script must get the same answers whatever was set up at a terminal.
  if (!ui.interactive) return optionsIn(flags, defaultOptions(context.stdout));
  return lastOptions.get(game) ?? rememberedOptions(session, game);
}

export function resume(session: CliSession, saved: SavedGame): Promise<void> {
  session.options = optionsToResume(session, saved.snapshot.setup.game);
  return resumeGames(session, saved.snapshot, session.records.open(saved.snapshot, { saved }));
}

/** The file is read again, since another window may have played on while the menu was open. */
export const resumeFromMenu = async (session: CliSession, id: string): Promise<void> =>
  resume(session, await session.ui.workUnlessLeft(openToResume(session.context, id)));
