// The text of a record. docs/saved-games.md describes the format.
import { BadValue, Failure, lineEnd, notUtf8Message } from '../common/index.js';
import {
  advance,
  beginGame,
  IllegalStep,
  isOver,
  type Snapshot,
  snapshotsOf,
} from '../engine/index.js';
import { decodeFile } from './decode.js';
import { entryOf, isCutShort, lineOf, parseLine } from './entries.js';
import { isHeader, makeHeader, parseHeader } from './header.js';
import { parseJson } from './json.js';

const line = (value: object) => `${JSON.stringify(value)}\n`;

/** Makes the line of this snapshot's entry, or the header if it is the first snapshot. */
export function makeLine(snapshot: Snapshot): string {
  const { setup, entry, players } = snapshot;
  return line(entry ? lineOf(entry, players.length, isOver(snapshot)) : makeHeader(setup));
}

/** The header is made from `setup`, if that is given. */
export const makeLines = (snapshot: Snapshot, setup = snapshot.setup): string[] => [
  line(makeHeader(setup)),
  ...snapshotsOf(snapshot).slice(1).map(makeLine),
];

const howItBegins = (line: string) => `It begins: ${line.slice(0, 30)}`;

function whyNoHeader(line: string): string {
  if (line === '') return 'The file is empty.';
  return `This is not a rollstand record, whose first line is one JSON object with "format":"rollstand". ${howItBegins(line)}`;
}

/** Gives the number of the first line that is not valid text, if there is one. */
function firstUndecodableLine(bytes: Uint8Array, lines: readonly string[]): number | undefined {
  const index = lines.findIndex((line) => line.includes('\ufffd'));
  try {
    // A name may really hold that character, so only strict decoding can tell.
    if (index >= 0) decodeFile(bytes, true);
  } catch {
    return index + 1;
  }
}

/** Checks every line by playing it. `source` names the file in errors. */
export function parseRecord(bytes: Uint8Array, source: string): Snapshot {
  const lines = decodeFile(bytes).split(lineEnd);
  const nonEmptyLines = lines
    .map((text, index) => ({ text: text.trim(), number: index + 1 }))
    .filter(({ text }) => text);
  const [header = { text: '', number: 1 }, ...rest] = nonEmptyLines;
  /** The number of the line that an error is about. */
  let { number } = header;
  try {
    const first = parseJson(header.text);
    // UTF-16 with no byte order mark is valid UTF-8, with a zero beside each letter.
    if (header.text.includes('\0') && isHeader(parseJson(header.text.replaceAll('\0', ''))))
      throw new BadValue(notUtf8Message);
    if (!isHeader(first)) throw new BadValue(whyNoHeader(header.text));
    const undecodable = firstUndecodableLine(bytes, lines);
    if (undecodable) {
      number = undecodable;
      throw new BadValue(notUtf8Message);
    }
    let snapshot = beginGame(parseHeader(first));
    for (const line of rest) {
      number = line.number;
      const value = parseJson(line.text);
      if (value === undefined) {
        const [isLast, hasLineEnd] = [line === rest.at(-1), line.number < lines.length];
        if (isLast && isCutShort(line.text, hasLineEnd, snapshot.setup.game)) break;
        throw new BadValue(
          `It is not valid JSON, and each line must be one JSON object. ${howItBegins(line.text)}`,
        );
      }
      const parsed = parseLine(value);
      snapshot = advance(snapshot, entryOf(parsed, snapshot.players.length));
      if ('move' in parsed && parsed.end && !isOver(snapshot))
        throw new IllegalStep('It says that the game is finished, but the game is not.');
    }
    return snapshot;
  } catch (error) {
    if (!(error instanceof BadValue || error instanceof IllegalStep)) throw error;
    throw new Failure(`${source}, line ${number}: ${error.message}`);
  }
}
