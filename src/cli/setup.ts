// From flags to the start of a game.
import { BadValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import type { GameRecord, Setup } from '../core/play.js';
import { defaultName, parseName, type Seating } from '../core/players.js';
import type { Flags } from './flags.js';

export const paceOf = ({ pace }: Flags): number => pace ?? (process.stdout.isTTY ? 1.2 : 0);

export const newRecord = (setup: Setup): GameRecord => ({
  setup,
  startedAt: new Date().toISOString(),
  entries: [],
});

/** The number of people, where the flags say or imply one. */
export function peopleIn({ players, opponent, player2 }: Flags): 1 | 2 | undefined {
  if (players === 2 && opponent)
    throw new BadValue('--opponent needs one player, so leave out either it or --players 2.');
  return players ?? (opponent ? 1 : player2 ? 2 : undefined);
}

export function seatingIn(
  flags: Flags,
  game: Game,
  people = peopleIn(flags) ?? game.people,
): Seating {
  const { player1, player2, opponent = game.opponents[0].name } = flags;
  parseName(player1 ?? defaultName(0, people), player2 ?? defaultName(1, people));
  return { people, opponent, chosen: [player1, player2] };
}
