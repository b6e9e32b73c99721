import type { Game } from '../../engine/index.js';
import { games } from '../../games/index.js';
import type { Choice } from '../../session/ui.js';

export const gameChoices = <Value>(value: (game: Game) => Value): Choice<Value>[] =>
  games.map((game) => ({ label: game.title, description: game.summary, value: value(game) }));
