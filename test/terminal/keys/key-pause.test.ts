import { range } from '../../../src/common/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { boardWith } from '../../helpers/board.js';
import { setupOf } from '../../helpers/games.js';

async function afterBust() {
  const board = await boardWith(setupOf(pig, { dice: [6, 1, 5, 5, 5, 5] }), { pace: 1.2 });
  await board.press('r', 1000);
  await board.press('r');
  return board;
}

/** Presses the keys in turn until `isDone`, and gives the time of the last press. */
async function tap(board, keys, gap, isDone) {
  for (const taps of range(Math.floor(5000 / gap))) {
    await board.pass(gap);
    const wasLit = /^❯.*Bob: Roll/m.test(await board.screen());
    await board.press(keys[taps % keys.length]);
    if (await isDone(wasLit)) return (taps + 1) * gap;
  }
  return Infinity;
}

test.each([
  [['r'], 500, 2000],
  [['\r'], 300, 2100],
  [['r'], 125, 2000],
  [['r', '\r'], 80, 2000],
  [['r'], 900, 900],
  [['r'], 90, Infinity],
  [['r'], 40, Infinity],
])('after a bust, %j every %i ms rolls for the next person at %d', async (keys, gap, time) => {
  const board = await afterBust();
  function hasRolled(wasLit) {
    expect(board.moves()).toBe(wasLit ? 'rrr' : 'rr');
    return wasLit;
  }
  expect(await tap(board, keys, gap, hasRolled)).toBe(time);
});

test('a key that was held down plays again once it has been let go', async () => {
  const board = await afterBust();
  await tap(board, ['r'], 40, () => false);
  await board.pass(120);
  await board.press('r');
  expect(board.moves()).toBe('rrr');
});

test('after a game, taps of Enter choose Rematch at two seconds', async () => {
  const board = await boardWith(setupOf(pig, { goal: 5 }));
  await board.press('rs');
  const hasBegun = async () => (await board.screen()).includes('Seed: demo-2');
  expect(await tap(board, ['\r'], 500, hasBegun)).toBe(2000);
});
