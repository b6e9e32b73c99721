import type { Achievement } from '../../../view/index.js';
import { type Doubles, totalOf } from '../rules.js';

export const achievements: Achievement<Doubles>[] = [
  {
    label: 'Best total',
    kind: 'best',
    valueIn(game, seat, ownSteps) {
      const card = game.state.cards[seat]!;
      const ownThrows = ownSteps.filter(({ event }) => !event.inTiebreaker).length;
      return ownThrows === card.length ? totalOf(card) : undefined;
    },
  },
  {
    label: 'Lucky!',
    kind: 'count',
    valueIn: (_game, _seat, ownSteps) =>
      ownSteps.filter(({ faces }) => faces.every((face) => face === 6)).length,
  },
];
