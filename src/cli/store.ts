import { canGoOn, Failure, limits, type Snapshot } from '../engine/index.js';
import type { Front } from '../session/front.js';
import type { Save } from '../session/session.js';
import { type Destination, inHistory } from '../storage/destinations.js';
import { causeOf, sizeLimit } from '../storage/files.js';
import type { SavedGame } from '../storage/folder.js';
import { makeLine, makeLines } from '../storage/record.js';
import { setFarewell } from '../terminal/io/exits.js';
import { commandLine } from './suggestions.js';

/** Saves each snapshot of a game. A destination that fails is tried again at the next one. */
export function openStore(front: Front, keepsHistory: boolean) {
  const warn = (message: string) => front.warn(message);
  const warnedOf = new Set<string>();
  return (start: Snapshot, saved?: SavedGame, file?: Destination): Save => {
    const history = keepsHistory ? inHistory(warn, saved) : undefined;
    const lines = makeLines(start);
    let bytes = Buffer.byteLength(lines.join(''));
    let [latest, behind] = [start, false];
    setFarewell(() => {
      if (!canGoOn(latest) || history?.id === undefined) return undefined;
      return `${behind ? 'An earlier point of the' : 'The'} game is saved. To resume it: ${commandLine('resume', history.id)}`;
    });
    return (snapshot) => {
      [latest, behind] = [snapshot, false];
      lines.push(makeLine(snapshot));
      bytes += Buffer.byteLength(lines.at(-1)!);
      for (const destination of snapshot.steps > 0 ? [history ?? [], file ?? []].flat() : []) {
        try {
          if (bytes > limits.recordBytes) throw new Error(sizeLimit);
          destination.write(lines);
        } catch (error) {
          // A Failure says that there is no folder to name.
          const problem =
            error instanceof Failure
              ? `. ${error.message}`
              : ` in ${destination.name}: ${causeOf(error)}.`;
          const name = destination === history ? '' : destination.name;
          behind ||= destination === history;
          if (!warnedOf.has(name)) warn(`Warning: cannot save the game${problem} Play goes on.`);
          warnedOf.add(name);
        }
      }
      if (snapshot.left && front.interactive && history?.id !== undefined)
        front.say(`To go back to the game that was left: ${commandLine('resume', history.id)}`);
    };
  };
}
