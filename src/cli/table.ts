// From flags to who sits where.
import {
  BadValue,
  counted,
  type Game,
  parseName,
  peopleAmong,
  type Player,
  range,
  settingsFor,
  type Table,
  usualName,
  withDefaults,
  withUsualNames,
} from '../engine/index.js';
import type { PlayFlags } from './flags.js';

/** The number of people, where the flags say or imply one. */
function peopleIn(game: Game, { players, opponent, player2 }: PlayFlags): number | undefined {
  if (players && players >= game.seats.least && opponent)
    throw new BadValue(
      `--opponent needs one player, so leave out either it or --players ${players}.`,
    );
  return players ?? (opponent ? 1 : player2 ? 2 : undefined);
}

function playersIn(game: Game, flags: PlayFlags): readonly Player[] {
  const { seat: seats, player1, player2, opponent = game.opponents[0].name } = flags;
  const { least, most } = game.seats;
  if (seats && (seats.length < least || seats.length > most))
    throw new BadValue(
      `Give --seat ${least} to ${most} times, once for each seat, not ${counted(seats.length, 'time')}.`,
    );
  // commander misses this clash where the names come before the command.
  if (seats && (player1 ?? player2))
    throw new BadValue('--seat cannot be used with --player1 or --player2.');
  if (seats) return seats;
  const people = peopleIn(game, flags) ?? game.people;
  const players = range(Math.max(least, people)).map((seat) => {
    const strategy = seat < people ? null : opponent;
    const name = [player1, player2][seat];
    return { name: name ?? usualName(seat, strategy), strategy, named: name !== undefined };
  });
  parseName(players[0]!.name, players.slice(1, 2));
  return withUsualNames(players);
}

/** The table as the flags give it, with the defaults for the rest. It may have no person. */
export function tableIn(game: Game, flags: PlayFlags): Table {
  const { first = 1, wins } = flags;
  const players = playersIn(game, flags);
  if (first > players.length)
    throw new BadValue(`--first ${first} names no seat, as there are only ${players.length}.`);
  return {
    game,
    settings: settingsFor(game, flags),
    players,
    first: first - 1,
    ...(wins && { wins }),
  };
}

export function tableToPlay(game: Game, flags: PlayFlags): Table {
  const table = tableIn(game, flags);
  if (peopleAmong(table.players) > 0) return table;
  throw new BadValue(
    `At least one --seat must be a person. To watch computers play, use "demo ${game.name}".`,
  );
}

/** With nothing to ask about who plays, the game starts at once. */
export function namesEverybody({ game, players }: Table, flags: PlayFlags): boolean {
  if (flags.seat) return true;
  const isKnown = ({ strategy, named }: Player) =>
    strategy === null ? named : flags.opponent !== undefined || game.opponents.length === 1;
  return peopleIn(game, flags) !== undefined && players.every(isKnown);
}

/** The table of last time, except where a flag says otherwise. */
export function withFlags(last: Table, given: Table, flags: PlayFlags): Table {
  const { game } = given;
  const { seat, players, opponent, player1, player2, first } = flags;
  const seated = (seat ?? players ?? opponent ?? player1 ?? player2) ? given : last;
  const settings = withDefaults(game.settings, { ...last.settings, ...flags });
  return {
    game,
    settings: game.clash?.(settings) ? given.settings : settings,
    players: seated.players,
    first: (first ? given : seated).first,
    wins: given.wins ?? last.wins,
  };
}
