import { canGoOn, limits, type Snapshot } from '../engine/index.js';
import type { Save } from '../session/session.js';
import { type Destination, inHistory } from '../storage/destinations.js';
import { causeOf, sizeLimit } from '../storage/files.js';
import type { SavedGame } from '../storage/folder.js';
import { makeLine, makeLines } from '../storage/record.js';
import { setFarewell } from '../terminal/io/exits.js';
import { commandLine } from './suggestions.js';

/** Saves each snapshot of a game. A destination that fails is tried again at the next one. */
export function openStore(warn: (message: string) => void, keepsHistory: boolean) {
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
          const { name } = destination;
          behind ||= destination === history;
          if (!warnedOf.has(name))
            warn(`Warning: cannot save the game in ${name}: ${causeOf(error)}. Play goes on.`);
          warnedOf.add(name);
        }
      }
    };
  };
}
