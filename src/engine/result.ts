// How a game stands or ended, as scripts read it.
import { inPoints } from '../common/index.js';
import type { GameTypes, Result } from './game.js';
import { hasDefaultName, isSamePerson } from './seating/names.js';
import { type Player, startScoresOf } from './seating/players.js';
import type { Table } from './seating/table.js';
import { settingsIn } from './settings.js';
import { isOver, nameAt, type Snapshot } from './snapshot.js';

export const resultOf = <T extends GameTypes>({ setup, state }: Snapshot<T>): Result =>
  setup.game.rules.result(state);

export function gameOverLine<T extends GameTypes>(snapshot: Snapshot<T>): string {
  const { scores, tiebreak, winner } = resultOf(snapshot);
  if (winner === null) return 'Game over: draw.';
  const wins = tiebreak ? 'wins the tiebreaker' : 'wins';
  return `Game over: ${nameAt(snapshot, winner)} ${wins} with ${inPoints((tiebreak ?? scores)[winner]!)}.`;
}

export const titleOf = ({ game, settings }: Table): string =>
  game.variantTitle?.(settings) ?? game.title;

/** The settings as records and JSON give them. */
export const settingsJson = ({ game, settings }: Table): Record<string, unknown> =>
  Object.fromEntries(
    settingsIn(game.settings)
      .map(([key, setting]) => ({ key, setting, value: Reflect.get(settings, key) as unknown }))
      .filter(({ setting, value }) => !setting.omitsDefault || value !== setting.default)
      .map(({ key, value }) => [key, value]),
  );

/** The JSON fields that `demo`, `replay` and `history` share. */
export function summaryJson(snapshot: Snapshot) {
  const { game, seed } = snapshot.setup;
  const { scores, tiebreak = null, winner } = resultOf(snapshot);
  return {
    game: game.name,
    seed,
    players: snapshot.players.map(({ name }) => name),
    finished: isOver(snapshot),
    scores,
    tiebreak,
    winner: winner === null ? null : winner + 1,
    first: snapshot.setup.first + 1,
    rules: settingsJson(snapshot.setup),
    startScores: startScoresOf(snapshot.players),
  };
}

/** Gives the players as people know them. An unnamed computer goes by a title such as Classic. */
export function playersWithTitles<T extends GameTypes>({ setup, players }: Snapshot<T>): Player[] {
  const titles = players.map((player) => {
    const { title } = setup.game.opponents.find(({ name }) => name === player.strategy) ?? {};
    return title && hasDefaultName(player) && !player.standsInFor ? title : player.name;
  });
  const isShared = (title: string) =>
    titles.filter((other) => isSamePerson(other, title)).length > 1;
  return players.map((player, seat) =>
    isShared(titles[seat]!) ? player : { ...player, name: titles[seat]! },
  );
}
