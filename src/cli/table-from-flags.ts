// Works out from the flags who sits where.
import { BadValue, counted, range } from '../common/index.js';
import {
  countPeople,
  defaultName,
  type Game,
  type Member,
  newMember,
  parseName,
  problemWithHeadStarts,
  settingsFor,
  type Table,
  withDefaultNames,
  withDefaults,
  withoutHeadStarts,
  withStartScores,
} from '../engine/index.js';
import type { PlayFlags } from './flags.js';

/** The number of people, where the flags say or imply one. */
function peopleFromFlags(
  game: Game,
  { players, opponent, player2 }: PlayFlags,
): number | undefined {
  if (players && players >= game.seats.least && opponent)
    throw new BadValue(
      `--opponent needs one player, so leave out either it or --players ${players}.`,
    );
  return players ?? (opponent ? 1 : player2 ? 2 : undefined);
}

function membersFromFlags(game: Game, flags: PlayFlags): readonly Member[] {
  const { seat: seats, player1, player2, opponent = game.opponents[0].name } = flags;
  const { least, most } = game.seats;
  if (seats && (seats.length < least || seats.length > most))
    throw new BadValue(
      `Give --seat ${least} to ${most} times, once for each seat, not ${counted(seats.length, 'time')}.`,
    );
  // commander does not notice this conflict if the names come before the command.
  if (seats && (player1 ?? player2))
    throw new BadValue('--seat cannot be used with --player1 or --player2.');
  if (seats) return seats.map(({ name, strategy }) => newMember(name, strategy));
  const people = peopleFromFlags(game, flags) ?? game.people;
  const members = range(Math.max(least, people)).map((seat) =>
    newMember([player1, player2][seat] ?? '', seat < people ? null : opponent),
  );
  const names = members.map(({ name, strategy }, seat) => name || defaultName(seat, strategy));
  // This throws if the first two seats would have one name.
  parseName(names[0]!, [{ name: names[1]! }]);
  return withDefaultNames(members);
}

/** Applies --first and --scores, which can be checked only once the seats are known. */
function withSeatFlags(table: Table, { first = table.first + 1, scores }: PlayFlags): Table {
  const { length } = table.members;
  if (first > length)
    throw new BadValue(`--first ${first} names no seat, as there are only ${length}.`);
  const seated = { ...table, first: first - 1, firstInSeries: first - 1 };
  return scores ? withStartScores(seated, scores, '--scores') : seated;
}

/** Gives the table of these flags, with defaults for the rest. It may have only computers. */
export function tableFromFlags(game: Game, flags: PlayFlags): Table {
  const { wins } = flags;
  const table = {
    game,
    settings: settingsFor(game, flags),
    members: membersFromFlags(game, flags),
    first: 0,
    firstInSeries: 0,
  };
  return withSeatFlags({ ...table, ...(wins && { wins }) }, flags);
}

/** Leaves out the flags that depend on the seats, since setup may yet take last time's seats. */
export const withoutSeatFlags = (flags: PlayFlags): PlayFlags => ({
  ...flags,
  first: undefined,
  scores: undefined,
});

export function tableToPlay(game: Game, flags: PlayFlags): Table {
  const table = tableFromFlags(game, flags);
  if (countPeople(table.members) > 0) return table;
  throw new BadValue(
    `At least one --seat must be a person. To watch computers play, use "demo ${game.name}".`,
  );
}

/** Whether the flags say who plays every seat. If they do, the game starts without setup. */
export function namesEverybody({ game, members }: Table, flags: PlayFlags): boolean {
  if (flags.seat) return true;
  const isKnown = ({ strategy }: Member, seat: number) =>
    strategy === null
      ? [flags.player1, flags.player2][seat] !== undefined
      : flags.opponent !== undefined || game.opponents.length === 1;
  return peopleFromFlags(game, flags) !== undefined && members.every(isKnown);
}

/** Gives the default table of a game, with these names for its people. */
export function plainTableWith(game: Game, names: readonly string[]): Table {
  const table = tableFromFlags(game, {});
  const members = table.members.map(({ strategy }, seat) =>
    newMember(strategy ? '' : (names[seat] ?? ''), strategy),
  );
  return { ...table, members: withDefaultNames(members) };
}

/** Gives the table of last time, changed wherever a flag says otherwise. */
export function withFlags(last: Table, flags: PlayFlags): Table {
  const { game } = last;
  const given = tableFromFlags(game, withoutSeatFlags(flags));
  const { seat, players, opponent, player1, player2 } = flags;
  const seated = (seat ?? players ?? opponent ?? player1 ?? player2) ? given : last;
  const mixed = withDefaults(game.settings, { ...last.settings, ...flags });
  // If last time's settings cannot go with those of the flags, the flags' alone are used.
  const settings = game.problemWithSettings?.(mixed) ? given.settings : mixed;
  const table = { ...seated, settings, wins: given.wins ?? last.wins };
  // A lower goal can be too low for last time's head starts.
  const fitting = problemWithHeadStarts(table) ? withoutHeadStarts(table) : table;
  return withSeatFlags(fitting, flags);
}
