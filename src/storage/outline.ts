// What a record's first and last lines tell. Reading those is far quicker than playing the game
// through, so a search uses them to decide which records it has to read in full.
import * as v from 'valibot';
import { decodeFile, Failure, lineEnd } from '../engine/index.js';
import { readBytes } from './files.js';
import { parseJson } from './json.js';

const header = v.object({
  startedAt: v.string(),
  seed: v.string(),
  series: v.nullish(v.object({ startedAt: v.string(), game: v.number() })),
});
const lastLine = v.object({ end: v.string() });

export interface Outline extends v.InferOutput<typeof header> {
  /** Nothing can follow from this record: it was left, or it is finished and in no series. */
  readonly isClosed: boolean;
}

/** Undefined for a file that is damaged. A full reading then says how. */
export function outlineOf(path: string): Outline | undefined {
  try {
    const lines = decodeFile(readBytes(path).bytes).trim().split(lineEnd);
    const first = v.safeParse(header, parseJson(lines[0]!));
    if (!first.success) return undefined;
    const last = parseJson(lines.at(-1)!);
    const end = v.is(lastLine, last) ? last.end : undefined;
    return {
      ...first.output,
      isClosed: end === 'left' || (end === 'finished' && !first.output.series),
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}
