// What setup showed last time. Losing it costs a warning, and nothing more.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import {
  decodeFile,
  type Game,
  hasFileSeat,
  hasHeadStarts,
  limits,
  messageOf,
  parseName,
  peopleAmong,
  rulesOf,
  startScoresOf,
  type Table,
  withChosenNames,
  withStartScores,
} from '../engine/index.js';
import { causeOf, readBytes } from './files.js';
import { count, parseTable, seatsOf, tableFields } from './header.js';
import { home, makeHome } from './home.js';
import { check } from './json.js';
import { replaceFile, targetOf } from './writer.js';

const namesKept = 12;

const optionsSchema = v.object({
  pace: v.pipe(v.number(), v.minValue(0), v.maxValue(limits.pace)),
  hints: v.optional(v.boolean()),
  animation: v.optional(v.boolean()),
});
// The file calls the options `comforts`, and that name is part of its format.
const setupSchema = v.object({
  ...tableFields,
  first: v.number(),
  wins: v.optional(v.number()),
  startScores: v.optional(v.array(count)),
  comforts: optionsSchema,
});
const schema = v.object({ names: v.array(v.unknown()), setups: v.array(v.unknown()) });

interface Remembered {
  readonly table: Table;
  readonly options: v.InferOutput<typeof optionsSchema>;
}

const path = () => join(home(), 'preferences.json');

interface Contents {
  /** People's names, the latest first. */
  readonly names: readonly string[];
  readonly setups: readonly Remembered[];
}

function parseSetup(value: unknown): Remembered {
  const setup = check(setupSchema, value);
  const table = parseTable(setup, setup.first, setup.wins);
  const { startScores, comforts: options } = setup;
  return {
    table: startScores ? withStartScores(table, startScores, '"startScores"') : table,
    options,
  };
}

/** A name or a setup that is wrong is left out, and costs nothing else. */
function readContents(onFault: (error: unknown) => void): Contents {
  function each<Item>(values: readonly unknown[], parse: (value: unknown) => Item): Item[] {
    return values.flatMap((value) => {
      try {
        return [parse(value)];
      } catch (error) {
        onFault(error);
        return [];
      }
    });
  }
  if (!existsSync(path())) return { names: [], setups: [] };
  const { names, setups } = check(schema, JSON.parse(decodeFile(readBytes(path()).bytes).trim()));
  return {
    names: each(names.slice(0, namesKept), (name) =>
      parseName(check(v.string(), name, 'A name must be text.')),
    ),
    setups: each(setups, parseSetup).filter(
      ({ table }) => peopleAmong(table.players) > 0 && !hasFileSeat(table),
    ),
  };
}

function writeContents({ names, setups }: Contents): void {
  const written = setups.map(({ table, options }) => ({
    game: table.game.name,
    rules: rulesOf(table),
    seats: seatsOf(table),
    first: table.first + 1,
    wins: table.wins,
    startScores: hasHeadStarts(table.players) ? startScoresOf(table.players) : undefined,
    comforts: options,
  }));
  makeHome();
  replaceFile(targetOf(path()), `${JSON.stringify({ names, setups: written })}\n`);
}

/** The file is read afresh each time that setup needs it, since another window may have changed it. */
export class Preferences {
  /** What is remembered for this run only, because it is not in the file. */
  private unsaved?: Contents;
  private hasWarned = false;

  constructor(
    private readonly warn: (message: string) => void,
    private readonly saves: boolean,
  ) {}

  names(): readonly string[] {
    return this.read().names;
  }

  of(game: Game): Remembered | undefined {
    const setup = this.read().setups.find(({ table }) => table.game === game);
    return (
      setup && {
        ...setup,
        table: { ...setup.table, players: withChosenNames(setup.table.players) },
      }
    );
  }

  remember(setup: Remembered): void {
    const { game, players } = setup.table;
    const people = players.flatMap(({ name, strategy, named }) => (named && !strategy ? name : []));
    const { names, setups } = this.read();
    this.unsaved = {
      names: [...new Set([...people, ...names])].slice(0, namesKept),
      setups: [setup, ...setups.filter(({ table }) => table.game !== game)],
    };
    try {
      if (!this.saves) return;
      writeContents(this.unsaved);
      this.unsaved = undefined;
    } catch (error) {
      this.warnOnce(`cannot save the preferences (${causeOf(error)}).`);
    }
  }

  private read(): Contents {
    try {
      const onFault = (error: unknown) =>
        this.warnOnce(`a part of the preferences is left out. ${messageOf(error)}`);
      return this.unsaved ?? readContents(onFault);
    } catch (error) {
      this.warnOnce(
        `cannot read the preferences, so setup starts from the defaults. ${messageOf(error)}`,
      );
      return { names: [], setups: [] };
    }
  }

  private warnOnce(problem: string): void {
    if (!this.hasWarned) this.warn(`Warning: ${problem}`);
    this.hasWarned = true;
  }
}
