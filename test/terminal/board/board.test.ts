// Pauses and frames, on a fake clock.
import { pig } from '../../../src/games/pig/index.js';
import { defaultPace } from '../../../src/session/options.js';
import { boardWith } from '../../helpers/board.js';
import { people, setupOf } from '../../helpers/games.js';

const players = [people[0], { name: 'Computer', strategy: 'classic' }];

test('at a terminal the computer pauses between one and two seconds before each move', async () => {
  const board = await boardWith(setupOf(pig, { players, dice: [2, 6, 6, 6, 6] }), {
    pace: defaultPace,
  });
  await board.press('rs', 999);
  expect(board.moves()).toBe('rs');
  await board.pass(1000);
  expect(board.moves()).toBe('rsr');
  await board.pass(4000);
  expect(board.moves()).toBe('rsrrrr');
});

test('f finishes one turn of the computer, and wears off', async () => {
  const board = await boardWith(setupOf(pig, { players, dice: [2, 6, 6, 6, 6, 2] }), { pace: 1 });
  await board.press('rs');
  await board.press('f', 200);
  expect(board.moves()).toBe('rsrrrrs');
  await board.press('rs', 999);
  expect(board.moves()).toBe('rsrrrrsrs');
});

test('a key counts in the next turn only after 150 ms of silence', async () => {
  const board = await boardWith(setupOf(pig));
  await board.press('rs', 149);
  await board.press('r', 149);
  await board.press(' ', 150);
  expect(board.moves()).toBe('rs');
  await board.press('r');
  expect(board.moves()).toBe('rsr');
});

test.each([
  [1.2, 800],
  [0.1, 800],
  [0, 150],
])(
  'at pace %d, after a bust the next person is safe until the keys have rested for %i ms',
  async (pace, rest) => {
    const board = await boardWith(setupOf(pig, { dice: [3, 1, 4] }), { pace, animation: true });
    await board.press(' ', 500);
    for (let taps = 0; taps < 2; taps++) {
      await board.press(' ', rest - 1);
      expect([board.moves(), await board.screen()]).toEqual([
        'rr',
        expect.stringContaining('❯ Bob'),
      ]);
    }
    await board.pass(1);
    await board.press(' ');
    expect(board.moves()).toBe('rrr');
  },
);

test('a key press redraws with one write', async () => {
  const board = await boardWith(setupOf(pig));
  for (const key of ['r', 'h', '\x1b[C', 's', 'p']) {
    const before = board.writes.length;
    await board.press(key);
    expect([key, board.writes.length - before]).toEqual([key, 1]);
  }
});

test('New Game asks first, and leaves nothing but the names and settings', async () => {
  const board = await boardWith(setupOf(pig, { goal: 50 }), { hints: true });
  const belowTitle = async () => (await board.screen()).replace(/.*/, '');
  const fresh = await belowTitle();
  await board.press('rrs', 200);
  await board.press('rn');
  expect(await board.screen()).toContain('Leave this game');
  await board.press('\r');
  expect(await board.screen()).toMatch(/❯ Bob[^]*Bob rolled a 2/);
  await board.press('n');
  await board.press('y', 150);
  expect(await board.screen()).toMatch(/first to 50 +Seed: demo-2[^]*Ada wins 5\d%/);
  expect(await belowTitle()).toBe(fresh);
});

/** Presses the keys every 30 ms, as a keyboard repeats one. */
async function hold(board, keys, time) {
  for (let held = 0; held < time; held += 30) await board.press(keys, 30);
}

test.each([0, 0.3])(
  'at pace %d, r held through a 1 does not play for the next player',
  async (pace) => {
    const board = await boardWith(setupOf(pig, { dice: [2, 3, 1] }), { pace, animation: true });
    await hold(board, 'r', 1500);
    expect(board.moves()).toBe('rrr');
    await board.pass(800);
    await board.press('r', 400);
    expect(await board.screen()).toContain('Bob rolled a 5');
  },
);

test("keys hammered in the computer's turn make no move", async () => {
  const board = await boardWith(setupOf(pig, { players, dice: [1, 6, 6, 6, 6] }), { pace: 0.1 });
  await board.press('r');
  await hold(board, 'rs\r ', 1200);
  expect([board.moves(), board.saved.at(-1).state.scores]).toEqual(['rrrrrs', [0, 24]]);
});

test('keys hammered as a game ends score nothing, and the banner stays', async () => {
  const board = await boardWith(setupOf(pig, { goal: 10 }), { pace: defaultPace, animation: true });
  await board.press('rr');
  await hold(board, 's\r r', 1500);
  expect(await board.pointed()).toBe('Rematch');
  expect(await board.labels()).toContain('New Game');
  expect(board.moves()).toBe('rrs');
  expect(await board.screen()).toContain('Game over: Ada wins with 10 points');
});

test('a refused answer comes back after a resize', async () => {
  const board = await boardWith(setupOf(pig));
  await board.press('p');
  await board.pick('Set player 1 name');
  for (const keys of ['Bob', '\r']) await board.press(keys);
  await board.redrawAfter((emulator) => emulator.resize(70, 24));
  expect(await board.screen()).toContain('Both players would be called Bob.');
});

test('in the smallest window, a hint is whole', async () => {
  const board = await boardWith(setupOf(pig, { players }), { columns: 30, rows: 10 });
  await board.press('rh');
  expect(await board.screen()).toMatch(/^❯ Ada[^]*Roll\. There[^]*Two\shints\sleft\.\n❯/);
});
