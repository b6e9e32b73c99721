// Reads what a record's first and last lines tell. That is far quicker than playing the game
// through, so a search uses it to decide which records it has to read in full.
import * as v from 'valibot';
import { Failure, lineEnd } from '../common/index.js';
import { decodeFile } from './decode.js';
import { tryParseLine } from './entries.js';
import { readSavedBytes } from './files.js';
import type { Home } from './home.js';
import { parseJson } from './json.js';
import { seatsField } from './table-fields.js';

const header = v.object({
  game: v.string(),
  startedAt: v.string(),
  seed: v.string(),
  rules: v.record(v.string(), v.unknown()),
  ...seatsField.entries,
  series: v.nullish(v.object({ startedAt: v.string(), game: v.number() })),
});

export interface RecordSummary extends Omit<v.InferOutput<typeof header>, 'seats'> {
  readonly strategies: readonly (string | null)[];
  /**
   * Whether nothing can be resumed from this record, because it was abandoned, or is finished and
   * in no series.
   */
  readonly isClosed: boolean;
  /** Every name that a seat had at some point. */
  readonly names: readonly string[];
  /** Who made the step on the last line, if that is a step. */
  readonly lastSeat?: number;
}

function linesOf(home: Home, id: string): string[] {
  try {
    return decodeFile(readSavedBytes(home, id).bytes).trim().split(lineEnd);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return [''];
  }
}

/** Gives undefined for a damaged file. Reading it in full then says what is wrong. */
export function summarizeRecord(home: Home, id: string): RecordSummary | undefined {
  const lines = linesOf(home, id);
  const first = v.safeParse(header, parseJson(lines[0]!));
  if (!first.success) return undefined;
  const last = tryParseLine(lines.at(-1)!);
  const end = last && 'end' in last ? last.end : undefined;
  // Steps are not parsed, because they are nearly all of a record and name nobody.
  const changes = lines
    .slice(1)
    .flatMap((text) => (text.includes('"move":') ? [] : (tryParseLine(text) ?? [])));
  const { game, startedAt, seed, rules, series, seats } = first.output;
  return {
    game,
    startedAt,
    seed,
    rules,
    series,
    strategies: seats.map(({ strategy }) => strategy),
    isClosed: end === 'left' || (end === 'finished' && !series),
    names: [...seats, ...changes].filter((each) => 'name' in each).map(({ name }) => name),
    lastSeat: last && 'move' in last ? last.seat - 1 : undefined,
  };
}
