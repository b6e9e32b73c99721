import type { Achievement } from '../../../view/index.js';
import type { Pig } from '../rules.js';

export const achievements: Achievement<Pig>[] = [
  {
    label: 'Best turn',
    kind: 'best',
    valueIn(_game, _seat, ownSteps) {
      const banked = ownSteps.flatMap(({ event, before }, index) => {
        // The turn is all their own if its first roll is as far back among their steps as it is in
        // the game.
        const rolls = event.rolls.length;
        const isOwnTurn = ownSteps[index - rolls]?.before.steps === before.steps - rolls;
        return event.end === 'stand' && isOwnTurn ? event.total : [];
      });
      return banked.length > 0 ? Math.max(...banked) : undefined;
    },
  },
];
