import type { Game, Snapshot, Table } from '../../engine/index.js';
import { endings } from './endings.js';
import { type Pig, positionOf, rules } from './rules.js';
import { problemWithSettings, settings, titles } from './settings.js';
import { describeStrategy, loadStrategy, moveOf, opponents, parseStrategy } from './strategies.js';

export const pig: Game<Pig> = {
  name: 'pig',
  title: 'Pig',
  variantTitle: ({ variant }) => titles[variant],
  summary: 'Roll or Stand, and the first to 100 wins',
  example: '--opponent optimal --hints',
  seats: { least: 2, most: 6, anySeatMayStart: true },
  people: 1,
  settings,
  problemWithSettings,
  goalOf: ({ goal }) => goal,
  moves: [
    { name: 'roll', key: 'r', label: 'Roll' },
    { name: 'stand', key: 's', label: 'Stand', synonyms: ['hold'] },
  ],
  rules,
  opponents,
  parseOpponent: parseStrategy,
  describeStrategy,
  *computer(name, settings) {
    const strategy = yield* loadStrategy(name, settings);
    return (state) => moveOf(strategy, positionOf(state));
  },
  endings,
};

/** The table with Pig's own types, if it is for a game of Pig. */
export const asPigTable = (table: Table): Table<Pig> | undefined =>
  table.game.name === pig.name ? (table as unknown as Table<Pig>) : undefined;

/** The snapshot with Pig's own types, if it is of a game of Pig. */
export const asPig = (snapshot: Snapshot): Snapshot<Pig> | undefined =>
  snapshot.setup.game.name === pig.name ? (snapshot as unknown as Snapshot<Pig>) : undefined;
