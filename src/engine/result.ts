// How a game stands or ended, as scripts read it.
import type { Types } from './game.js';
import { isOver, nameAt, type Snapshot } from './snapshot.js';
import { points } from './words.js';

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
  return { name, what: words ? ` ${words.won}` : '', score: words?.points ?? scores[winner]! };
}

export function gameOverLine<T extends Types>(snapshot: Snapshot<T>): string {
  const won = victory(snapshot);
  return `Game over: ${won ? `${won.name} wins${won.what} with ${points(won.score)}` : 'draw'}.`;
}

export function scoreLine({ setup, state, players }: Snapshot): string {
  const { scores } = setup.game.rules.result(state);
  return players.map(({ name }, seat) => `${name} ${scores[seat]}`).join(', ');
}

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
    tiebreak: null,
    ...game.json?.(snapshot.state),
    winner: winner === null ? null : winner + 1,
  };
}
