// How a game stands or ended, as scripts read it.
import { settingsIn } from './command.js';
import type { Types } from './game.js';
import { isOver, nameAt, type Snapshot, type Table } from './snapshot.js';
import { type Named, points } from './words.js';

/** The winner, what they won if not simply the game, and their points. */
export function victory<T extends Types>(snapshot: Snapshot<T>) {
  const {
    setup: { game },
    state,
  } = snapshot;
  const { scores, winner } = game.rules.result(state);
  if (winner === null) return undefined;
  const words = game.lastWords?.(state, winner);
  const name = nameAt(snapshot, winner);
  return {
    name,
    seat: winner,
    what: words ? ` ${words.won}` : '',
    score: words?.points ?? scores[winner]!,
  };
}

export function gameOverLine<T extends Types>(snapshot: Snapshot<T>): string {
  const won = victory(snapshot);
  return `Game over: ${won ? `${won.name} wins${won.what} with ${points(won.score)}` : 'draw'}.`;
}

/** Each name with its number. */
export const perSeat = ({ players }: Snapshot, numbers: readonly (number | string)[]): Named[] =>
  players.map(({ name }, seat) => ({ name, seat, rest: ` ${numbers[seat]}` }));

export const scoresOf = (snapshot: Snapshot): Named[] =>
  perSeat(snapshot, snapshot.setup.game.rules.result(snapshot.state).scores);

/** The settings as records and JSON give them. One that version 1 lacks shows only if it is used. */
export const rulesOf = ({ game, settings }: Table): Record<string, unknown> =>
  Object.fromEntries(
    settingsIn(game.settings)
      .map(([key, setting]) => ({ key, setting, value: Reflect.get(settings, key) as unknown }))
      .filter(({ setting, value }) => !setting.needsVersion2 || value !== setting.default)
      .map(({ key, value }) => [key, value]),
  );

/** The JSON fields that `demo`, `replay` and `history` share. */
export function summary(snapshot: Snapshot) {
  const { game, seed } = snapshot.setup;
  const { scores, winner } = game.rules.result(snapshot.state);
  return {
    game: game.name,
    seed,
    players: snapshot.players.map(({ name }) => name),
    finished: isOver(snapshot),
    scores,
    tiebreak: null as readonly number[] | null,
    ...game.json?.(snapshot.state),
    winner: winner === null ? null : winner + 1,
    first: snapshot.setup.first + 1,
    rules: rulesOf(snapshot.setup),
  };
}
