// What setup showed last time. Losing it costs a warning, and nothing more.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import {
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

const comforts = v.object({
  pace: v.pipe(v.number(), v.minValue(0), v.maxValue(limits.pace)),
  hints: v.optional(v.boolean()),
  animation: v.optional(v.boolean()),
});
const schema = v.object({
  names: v.array(v.string()),
  setups: v.array(
    v.object({ ...tableFields, first: v.number(), wins: v.optional(v.number()), comforts }),
  ),
});

interface Remembered {
  readonly table: Table;
  readonly comforts: v.InferOutput<typeof comforts>;
}

const path = () => join(home(), 'preferences.json');

export class Preferences {
  /** People's names, the latest first. */
  names: string[] = [];
  private setups: Remembered[] = [];
  private hasWarned = false;

  constructor(private readonly warn: (message: string) => void) {
    try {
      if (!existsSync(path())) return;
      const { names, setups } = check(schema, JSON.parse(String(readBytes(path()).bytes).trim()));
      this.names = names.slice(0, namesKept).map((name) => parseName(name));
      this.setups = setups
        .map((setup) => ({
          table: parseTable(setup, setup.first, setup.wins),
          comforts: setup.comforts,
        }))
        .filter(({ table }) => peopleAmong(table.players) > 0 && !hasFileSeat(table));
    } catch (error) {
      this.warnOnce(
        `cannot read the preferences, so setup starts from the defaults. ${messageOf(error)}`,
      );
    }
  }

  of(game: Game): Remembered | undefined {
    const setup = this.setups.find(({ table }) => table.game === game);
    return (
      setup && {
        ...setup,
        table: { ...setup.table, players: withChosenNames(setup.table.players) },
      }
    );
  }

  remember(setup: Remembered, isForGood: boolean): void {
    const { game, players } = setup.table;
    const people = players.flatMap(({ name, strategy, named }) => (named && !strategy ? name : []));
    this.names = [...new Set([...people, ...this.names])].slice(0, namesKept);
    this.setups = [setup, ...this.setups.filter(({ table }) => table.game !== game)];
    if (!isForGood) return;
    const setups = this.setups.map(({ table, comforts }) => {
      const { game, first, wins } = table;
      return {
        game: game.name,
        rules: rulesOf(table),
        seats: seatsOf(table),
        first: first + 1,
        wins,
        comforts,
      };
    });
    try {
      makeHome();
      replaceFile(targetOf(path()), `${JSON.stringify({ names: this.names, setups })}\n`);
    } catch (error) {
      this.warnOnce(`cannot save the preferences (${causeOf(error)}).`);
    }
  }

  private warnOnce(problem: string): void {
    if (!this.hasWarned) this.warn(`Warning: ${problem}`);
    this.hasWarned = true;
  }
}
