// Who sits down to the next game, as people come and go.
import { type Player, type Seat, withChosenNames, withUsualNames } from './players.js';
import { tallyOf } from './series.js';
import type { PlayerChange, Snapshot, Table } from './snapshot.js';

export interface Lineup {
  /** Its `first` is the seat to which New Game gives the start back. */
  readonly table: Table;
  readonly tally: readonly number[];
  /** Who starts next. It can be one past the last seat, where somebody may yet join. */
  readonly starter: Seat;
}

export function withChange({ table, tally, starter }: Lineup, change: PlayerChange): Lineup {
  const { game, players, first } = table;
  if ('joins' in change) {
    const joined = [...players, { name: change.joins, strategy: null, named: true }];
    return { table: { ...table, players: joined }, tally: [...tally, 0], starter };
  }
  const { seat } = change;
  if ('name' in change) {
    const renamed = players.with(seat, { ...players[seat]!, name: change.name, named: true });
    return { table: { ...table, players: renamed }, tally, starter };
  }
  if (players.length === game.seats.least) {
    const taken: Player[] = players.map((player) => ({ ...player, named: true }));
    const computer = withUsualNames(taken.with(seat, { name: '', strategy: change.leavesTo }))[
      seat
    ]!;
    return {
      table: { ...table, players: players.with(seat, computer) },
      tally: tally.with(seat, 0),
      starter,
    };
  }
  // The seats after the one that goes move up.
  const moved = (from: Seat) => from - Number(from > seat);
  return {
    table: {
      ...table,
      players: players.toSpliced(seat, 1),
      first: moved(first) % (players.length - 1),
    },
    tally: tally.toSpliced(seat, 1),
    starter: moved(starter),
  };
}

/** Seats those who have joined in a game, and then takes away the seats of those who have left. */
export function lineupAfter(snapshot: Snapshot, first: Seat): Lineup {
  const { setup, players, waiting } = snapshot;
  const { game, settings, wins } = setup;
  const table = { game, settings, players: withChosenNames(players), first, wins };
  const joins = waiting.map((name) => ({ joins: name }));
  // From the last seat, so that each seat still has its number when its turn comes.
  const leaves = players
    .flatMap(({ hasLeft, strategy }, seat) => (hasLeft ? { seat, leavesTo: strategy! } : []))
    .reverse();
  return [...joins, ...leaves].reduce(withChange, {
    table,
    tally: tallyOf(snapshot),
    starter: setup.first + 1,
  });
}

export const starterOf = ({ table, starter }: Lineup): Seat =>
  table.game.seats.anyStarts ? starter % table.players.length : table.first;
