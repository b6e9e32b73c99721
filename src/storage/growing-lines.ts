import { limits, type Setup, type Snapshot } from '../engine/index.js';
import { sizeLimitReason } from './files.js';
import { makeLine, makeLines } from './record.js';

/**
 * Gives a function that makes the lines of a game's record, as the game goes on. After one more
 * entry it gives the same list, one line longer, which tells a `LineWriter` to append.
 */
export function growingLines(headerOf = (setup: Setup) => setup): (snapshot: Snapshot) => string[] {
  let latest: Snapshot | undefined;
  let lines: string[] = [];
  let bytes = 0;
  return (snapshot) => {
    if (latest && snapshot.previous === latest) {
      lines.push(makeLine(snapshot));
      bytes += Buffer.byteLength(lines.at(-1)!);
    } else if (snapshot !== latest) {
      lines = makeLines(snapshot, headerOf(snapshot.setup));
      bytes = Buffer.byteLength(lines.join(''));
    }
    latest = snapshot;
    if (bytes > limits.recordBytes) throw new Error(sizeLimitReason);
    return lines;
  };
}
