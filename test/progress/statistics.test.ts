import { rmSync } from 'node:fs';
import { doubles } from '../../src/games/doubles/index.js';
import { pig } from '../../src/games/pig/index.js';
import { gatherStatistics } from '../../src/progress/statistics.js';
import { anyMove, finish, playDoubles, playPig, playWith, setupOf } from '../helpers/games.js';
import { saveHistory } from '../helpers/history.js';
import { sandbox, testContext } from '../helpers/program.js';

function statsOf(...games) {
  rmSync(sandbox.home, { recursive: true, force: true });
  saveHistory(games.map((game) => ({ game, seed: game.setup.seed, keepsDice: true })));
  return finish(gatherStatistics(testContext().home, () => undefined));
}
const seeded = (options) => playWith(setupOf(pig, options), anyMove([0, 0, 1]));

test('results are of finished games, and scripted faces are left out', () => {
  expect(
    statsOf(
      playPig(pig, '6 s', { goal: 5 }),
      playPig(pig, '6'),
      playDoubles(doubles, '66 66 12 21 34 43'),
    ),
  ).toMatchObject({
    finishedGames: 2,
    results: [
      { name: 'Ada', game: 'pig', played: 1, won: 1, drawn: 0 },
      { name: 'Ada', game: 'doubles', played: 1, won: 0, drawn: 1 },
      { name: 'Bob', game: 'pig', played: 1, won: 0, drawn: 0 },
      { name: 'Bob', game: 'doubles', played: 1, won: 0, drawn: 1 },
    ],
    dice: { counts: [0, 0, 0, 0, 0, 0], pValue: null },
  });
});

test('the dice of a seed count once, as far as its longest game went', () => {
  const [short, long] = [seeded({ goal: 20 }), seeded({ goal: 100 })];
  expect(statsOf(short, long, long).dice).toEqual(statsOf(long).dice);
  expect(statsOf(long, short).dice).toEqual(statsOf(long).dice);
  expect(statsOf(long, seeded({ seed: 'other' })).dice).not.toEqual(statsOf(long).dice);
  expect(statsOf(long).dice.pValue).toBeGreaterThan(0);
});
