// From flags to who sits where.
import {
  BadValue,
  type Game,
  parseName,
  range,
  type Table,
  usualName,
  withDefaults,
  withPeople,
} from '../engine/index.js';
import type { PlayFlags } from './flags.js';

/** The number of people, where the flags say or imply one. */
export function peopleIn(
  game: Game,
  { players, opponent, player2 }: PlayFlags,
): number | undefined {
  if (players === game.seats.least && opponent)
    throw new BadValue(
      `--opponent needs one player, so leave out either it or --players ${players}.`,
    );
  return players ?? (opponent ? 1 : player2 ? 2 : undefined);
}

export function tableIn(game: Game, flags: PlayFlags, people = game.people): Table {
  const { player1, player2, opponent = game.opponents[0].name } = flags;
  const players = range(game.seats.least).map((seat) => {
    const strategy = seat < people ? null : opponent;
    const name = [player1, player2][seat];
    return { name: name ?? usualName(seat, strategy), strategy, named: name !== undefined };
  });
  parseName(players[0]!.name, players.slice(1));
  return {
    game,
    settings: withDefaults(game.settings, flags),
    players: withPeople(players, people, opponent),
    first: 0,
  };
}
