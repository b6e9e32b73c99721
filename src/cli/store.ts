import {
  canGoOn,
  Failure,
  isBetweenGames,
  isOver,
  limits,
  type Snapshot,
} from '../engine/index.js';
import type { Front } from '../session/front.js';
import type { Save } from '../session/session.js';
import { type Destination, inHistory } from '../storage/destinations.js';
import { causeOf, sizeLimit } from '../storage/files.js';
import type { SavedGame } from '../storage/folder.js';
import { makeLine, makeLines } from '../storage/record.js';
import { setFarewell } from '../terminal/io/exits.js';
import { commandLine } from './suggestions.js';

/** The game before the first rematch knew of no series, so only this record can hold the tally. */
const isFirstRematch = ({ setup }: Snapshot) => setup.series?.game === 2 && !setup.wins;

/** Saves each snapshot of a game. A destination that fails is tried again at the next one. */
export function openStore(front: Front, keepsHistory: boolean) {
  const warnedOf = new Set<Destination | 'history'>();
  let farewell = (): string | undefined => undefined;

  return (start: Snapshot, saved?: SavedGame, file?: Destination): Save => {
    const history = keepsHistory ? inHistory((message) => front.warn(message), saved) : undefined;
    const lines = makeLines(start);
    let bytes = Buffer.byteLength(lines.join(''));
    let [latest, behind] = [start, false];

    const earlier = farewell;
    farewell = () => {
      if (history?.id === undefined)
        return (start.setup.series?.game ?? 1) > 1 ? earlier() : undefined;
      if (!canGoOn(latest) && !isBetweenGames(latest)) return undefined;
      const what = `${behind ? 'An earlier point of the' : 'The'} ${isOver(latest) ? 'series' : 'game'}`;
      return `${what} is saved. To resume it: ${commandLine('resume', history.id)}`;
    };
    setFarewell(farewell);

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
        behind ||= which === 'history';
        if (!warnedOf.has(which))
          front.warn(`Warning: cannot save the game${problem} Play goes on.`);
        warnedOf.add(which);
      }
    }

    if (history && !saved && isFirstRematch(start)) write(history);
    return (snapshot) => {
      [latest, behind] = [snapshot, false];
      lines.push(makeLine(snapshot));
      bytes += Buffer.byteLength(lines.at(-1)!);
      if (snapshot.steps > 0 || isFirstRematch(start))
        [history ?? [], file ?? []].flat().forEach(write);
      if (snapshot.left && front.interactive && history?.id !== undefined)
        front.say(
          `To go back to the ${isOver(snapshot) ? 'series' : 'game'} that was left: ${commandLine('resume', history.id)}`,
        );
    };
  };
}
