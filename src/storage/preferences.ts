// Remembers what setup showed last time. If that cannot be read or written, there is a warning and
// play goes on.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../common/index.js';
import {
  countPeople,
  type Game,
  hasDefaultName,
  hasFileSeat,
  isSamePerson,
  type Member,
  parseName,
  type Table,
  withChange,
} from '../engine/index.js';
import { decodeFile } from './decode.js';
import { causeOf, readBytes } from './files.js';
import type { Home } from './home.js';
import { checkFields } from './json.js';
import { followLinks, replaceFile } from './replace-file.js';
import { fieldsOf, parseTable, tableFields } from './table-fields.js';

const namesKept = 12;

const schema = v.object({ names: v.array(v.unknown()), setups: v.array(v.unknown()) });

interface RememberedSetup<Options> {
  readonly table: Table;
  readonly options: Options;
}

const pathIn = (home: Home) => join(home.path, 'preferences.json');

interface Contents<Options> {
  /** People's names, the latest first. */
  readonly names: readonly string[];
  readonly setups: readonly RememberedSetup<Options>[];
}

type OptionsSchema<Options> = v.GenericSchema<unknown, Options>;

function parseSetup<Options>(
  value: unknown,
  options: OptionsSchema<Options>,
): RememberedSetup<Options> {
  // The file calls the options `comforts`, and that name is part of its format.
  const fields = { ...tableFields.entries, wins: v.optional(v.number()), comforts: options };
  const setup = checkFields(v.object(fields), value);
  return { table: parseTable(setup, setup.wins), options: setup.comforts };
}

/** A name or a setup that is not valid is left out, and the rest is still read. */
function readContents<Options>(
  home: Home,
  options: OptionsSchema<Options>,
  onFault: (error: unknown) => void,
): Contents<Options> {
  function parseEach<Item>(values: readonly unknown[], parse: (value: unknown) => Item): Item[] {
    return values.flatMap((value) => {
      try {
        return [parse(value)];
      } catch (error) {
        onFault(error);
        return [];
      }
    });
  }
  if (!existsSync(pathIn(home))) return { names: [], setups: [] };
  const { names, setups } = checkFields(
    schema,
    JSON.parse(decodeFile(readBytes(pathIn(home)).bytes, true).trim()),
  );
  return {
    names: parseEach(names.slice(0, namesKept), (name) =>
      parseName(checkFields(v.string(), name, 'A name must be text.')),
    ),
    setups: parseEach(setups, (setup) => parseSetup(setup, options)).filter(
      ({ table }) => countPeople(table.members) > 0 && !hasFileSeat(table.members),
    ),
  };
}

function writeContents<Options>(home: Home, { names, setups }: Contents<Options>): void {
  const written = setups.map(({ table, options }) => ({
    ...fieldsOf(table),
    wins: table.wins,
    comforts: options,
  }));
  home.make();
  replaceFile(followLinks(pathIn(home)), `${JSON.stringify({ names, setups: written })}\n`);
}

/** Changes one name at the table, unless somebody else there already has the new name. */
function withName(table: Table, isRenamed: (member: Member) => boolean, name: string): Table {
  const index = table.members.findIndex(isRenamed);
  const isTaken = table.members.some(
    (other, seat) => seat !== index && isSamePerson(other.name, name),
  );
  return index < 0 || isTaken ? table : withChange(table, { kind: 'rename', member: index, name });
}

/** The file is read each time that setup needs it, since another window may have changed it. */
export class Preferences<Options> {
  /** This holds the preferences for the rest of the run, if they cannot or may not be written. */
  private unsaved?: Contents<Options>;
  private hasWarned = false;

  constructor(
    private readonly home: Home,
    private readonly warn: (message: string) => void,
    private readonly saves: boolean,
    private readonly options: OptionsSchema<Options>,
  ) {}

  names(): readonly string[] {
    return this.read().names;
  }

  /** The tables that were set up, the latest first. */
  tables(): Table[] {
    return this.read().setups.map(({ table }) => table);
  }

  of(game: Game): RememberedSetup<Options> | undefined {
    return this.read().setups.find(({ table }) => table.game === game);
  }

  remember(setup: RememberedSetup<Options>): void {
    const { game, members } = setup.table;
    const people = members.filter((member) => !member.strategy && !hasDefaultName(member));
    const { names, setups } = this.read();
    this.write({
      names: [...people.map(({ name }) => name), ...names],
      setups: [setup, ...setups.filter(({ table }) => table.game !== game)],
    });
  }

  /** Changes the name of a person, or of a computer, in the setups of these games. */
  rename(from: Pick<Member, 'name' | 'strategy'>, to: string, games: readonly Game[]): void {
    const isRenamed = ({ name, strategy }: Member) =>
      isSamePerson(name, from.name) && Boolean(strategy) === Boolean(from.strategy);
    const { names, setups } = this.read();
    const isOld = (name: string) => isSamePerson(name, from.name);
    const renamed = names.some(isOld)
      ? names.map((name) => (isOld(name) ? to : name))
      : [...names, to];
    // Setup offers only the names of people, and none such as Player 2.
    const isWorthOffering = !from.strategy && !hasDefaultName({ name: to, strategy: null });
    this.write({
      names: isWorthOffering ? renamed : names,
      setups: setups.map(({ table, options }) => ({
        table: games.includes(table.game) ? withName(table, isRenamed, to) : table,
        options,
      })),
    });
  }

  private write({ names, setups }: Contents<Options>): void {
    this.unsaved = { names: [...new Set(names)].slice(0, namesKept), setups };
    try {
      if (!this.saves) return;
      writeContents(this.home, this.unsaved);
      this.unsaved = undefined;
    } catch (error) {
      this.warnOnce(`cannot save the preferences (${causeOf(error)}).`);
    }
  }

  private read(): Contents<Options> {
    try {
      const onFault = (error: unknown) =>
        this.warnOnce(`a part of the preferences is left out. ${messageOf(error)}`);
      return this.unsaved ?? readContents(this.home, this.options, onFault);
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
