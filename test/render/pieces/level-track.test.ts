import { range } from '../../../src/common/index.js';
import { levelTrackOf } from '../../../src/games/pig/ui/rating.js';
import { drawLevelTrack } from '../../../src/render/index.js';
import { textOf } from '../../helpers/picture.js';

/** Each figure stands for five games that lost so many points a turn. */
const trackAfter = (figures, columns = 79) => {
  const ratings = figures.flatMap((lost) => range(5).map(() => ({ points: 10 * lost, turns: 10 })));
  return textOf(drawLevelTrack(levelTrackOf(ratings), columns));
};

test('the track has the place inside a level, and the earlier one once there is a trend', () => {
  const cases = [[9], [1.15], [0.55], [0], [1.1, 0.1], [0.1, 1.5]];
  const tracks = [...cases.map((figures) => trackAfter(figures)), trackAfter([1.1, 0.1], 49)];
  expect([...tracks, trackAfter([1.1, 0.1], 39)].join('\n\n')).toMatchInlineSnapshot(`
   Level  [Beginner]   Learner    Steady    Skilled    Expert
          ●─────────────────────────────────────────────────────
          Beginner, and on the way to Learner.

   Level   Beginner    Learner   [Steady]   Skilled    Expert
          ━━━━━━━━━━━━━━━━━━━━━━━●──────────────────────────────
          Steady, and on the way to Skilled.

   Level   Beginner    Learner   [Steady]   Skilled    Expert
          ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━●─────────────────────
          Steady, and close to Skilled.

   Level   Beginner    Learner    Steady    Skilled   [Expert]
          ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━●
          Expert, and there is no higher level.

   Level   Beginner    Learner   [Steady]   Skilled    Expert
          ━━━━━━━━━━━━━━━━━━━━━━━━○━━━━━━●──────────────────────
          Better than before, and close to Skilled.

   Level   Beginner    Learner   [Steady]   Skilled    Expert
          ━━━━━━━━━━━━━━━━━━━━━━━━━━━━●────────────────────○────
          Not as good as before, but about halfway to Skilled.

   Level Beginner  Learner [Steady] Skilled  Expert
        ━━━━━━━━━━━━━━━━━━━━○━━━━●──────────────────
        Better than before, and close to Skilled.

   Level: Steady, the third of five.
   Better than before, and close to Skilled.
  `);
});
