// What setup showed last time. Losing it costs a warning, and nothing more.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import {
  decodeFile,
  type Game,
  hasFileSeat,
  limits,
  messageOf,
  parseName,
  peopleAmong,
  rulesOf,
  type Table,
  withChosenNames,
} from '../engine/index.js';
import { causeOf, readBytes } from './files.js';
import { parseTable, seatsOf, tableFields } from './header.js';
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
const schema = v.object({
  names: v.array(v.string()),
  setups: v.array(
    v.object({
      ...tableFields,
      first: v.number(),
      wins: v.optional(v.number()),
      comforts: optionsSchema,
    }),
  ),
});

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

function readContents(): Contents {
  if (!existsSync(path())) return { names: [], setups: [] };
  const { names, setups } = check(schema, JSON.parse(decodeFile(readBytes(path()).bytes).trim()));
  return {
    names: names.slice(0, namesKept).map((name) => parseName(name)),
    setups: setups
      .map((setup) => ({
        table: parseTable(setup, setup.first, setup.wins),
        options: setup.comforts,
      }))
      .filter(({ table }) => peopleAmong(table.players) > 0 && !hasFileSeat(table)),
  };
}

function writeContents({ names, setups }: Contents): void {
  const written = setups.map(({ table, options }) => ({
    game: table.game.name,
    rules: rulesOf(table),
    seats: seatsOf(table),
    first: table.first + 1,
    wins: table.wins,
    comforts: options,
  }));
  makeHome();
  replaceFile(targetOf(path()), `${JSON.stringify({ names, setups: written })}\n`);
}

/** The file is read only when setup needs it, so nothing else can be affected by it. */
export class Preferences {
  private contents?: Contents;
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
    this.contents = {
      names: [...new Set([...people, ...names])].slice(0, namesKept),
      setups: [setup, ...setups.filter(({ table }) => table.game !== game)],
    };
    try {
      if (this.saves) writeContents(this.contents);
    } catch (error) {
      this.warnOnce(`cannot save the preferences (${causeOf(error)}).`);
    }
  }

  private read(): Contents {
    try {
      return (this.contents ??= readContents());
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
