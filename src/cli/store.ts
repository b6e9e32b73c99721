import {
  canGoOn,
  Failure,
  isBetweenGames,
  isOver,
  limits,
  type Snapshot,
} from '../engine/index.js';
import type { Ui } from '../session/ui.js';
import type { OpenGame } from '../session/session.js';
import { type Destination, inHistory } from '../storage/destinations.js';
import { causeOf, sizeLimit } from '../storage/files.js';
import type { SavedGame } from '../storage/folder.js';
import { makeLine, makeLines } from '../storage/record.js';
import { setExitMessage } from '../terminal/io/exits.js';
import { commandLine } from './suggestions.js';

/** The game before the first rematch knew of no series, so only this record can hold the tally. */
const isFirstRematch = ({ setup }: Snapshot) => setup.series?.game === 2 && !setup.wins;

/** The command that resumes what was last saved, if there is anything to go on with. */
function describeSaved(id: string, latest: Snapshot, isBehind: boolean): string | undefined {
  if (!canGoOn(latest) && !isBetweenGames(latest)) return undefined;
  const what = `${isBehind ? 'An earlier point of the' : 'The'} ${isOver(latest) ? 'series' : 'game'}`;
  return `${what} is saved. To resume it: ${commandLine('resume', id)}`;
}

/** Saves each snapshot of a game. A destination that fails is tried again at the next one. */
export function openStore(ui: Ui, keepsHistory: boolean) {
  const warnedOf = new Set<Destination | 'history'>();

  return (
    start: Snapshot,
    { saved, file }: { saved?: SavedGame; file?: Destination } = {},
  ): OpenGame => {
    const history = keepsHistory ? inHistory((message) => ui.warn(message), saved) : undefined;
    const lines = makeLines(start);
    let bytes = Buffer.byteLength(lines.join(''));
    let latest = start;
    let isBehind = false;

    const earlierMessage = setExitMessage(() => {
      if (history?.id !== undefined) return describeSaved(history.id, latest, isBehind);
      // Until this game has a file, the game before it holds the series.
      return (start.setup.series?.game ?? 1) > 1 ? earlierMessage() : undefined;
    });

    function write(destination: Destination) {
      try {
        if (bytes > limits.recordBytes) throw new Error(sizeLimit);
        destination.write(lines);
      } catch (error) {
        // A Failure says that there is no folder to name.
        const problem =
          error instanceof Failure
            ? `. ${error.message}`
            : ` in ${destination.name}: ${causeOf(error)}.`;
        const which = destination === history ? 'history' : destination;
        if (which === 'history') isBehind = true;
        if (!warnedOf.has(which)) ui.warn(`Warning: cannot save the game${problem} Play goes on.`);
        warnedOf.add(which);
      }
    }

    function save(snapshot: Snapshot) {
      latest = snapshot;
      isBehind = false;
      lines.push(makeLine(snapshot));
      bytes += Buffer.byteLength(lines.at(-1)!);
      if (snapshot.steps === 0 && !isFirstRematch(start)) return;
      if (history) write(history);
      if (file) write(file);
      if (snapshot.left && ui.interactive && history?.id !== undefined)
        ui.say(
          `To go back to the ${isOver(snapshot) ? 'series' : 'game'} that was left: ${commandLine('resume', history.id)}`,
        );
    }

    if (history && !saved && isFirstRematch(start)) write(history);
    return { snapshot: start, save };
  };
}
