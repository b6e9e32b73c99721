// What moves, on a fake clock.
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { viewOf } from '../../../src/games/views.js';
import { drawBoard } from '../../../src/terminal/board/game-board.js';
import { drawGameOver } from '../../../src/terminal/board/game-over-board.js';
import { boardWith } from '../../helpers/board.js';
import { people, playDoubles, playPig, setupOf } from '../../helpers/games.js';
import { textOf } from '../../helpers/picture.js';

const moving = { pace: 1.2, animation: true, hints: true };
const size = { columns: 79, rows: 21 };
const computer = (name, strategy = 'hold:5') => ({ name, strategy });

/** The screen at each of these times after the last key. */
async function film(dice, keys, times, options = {}) {
  const board = await boardWith(setupOf(pig, { dice, goal: 12 }), { ...moving, ...options });
  for (const key of keys.slice(0, -1)) await board.press(key, 1000);
  await board.press(keys.at(-1));
  const screens = [];
  for (const [index, time] of times.entries()) {
    await board.pass(time - (times[index - 1] ?? 0));
    screens.push(await board.screen());
  }
  return screens;
}

/** All but the dice, which lie at the left of the felt. */
const besideDice = (screen, columns = 22) =>
  screen.replace(new RegExp(`^│.{${columns}}`, 'gm'), '');

test('while the die is in the air, no word or number tells a bust from a win', async () => {
  const times = [0, 100, 200, 329, 330];
  const [bust, win] = [await film([6, 1], 'rr', times), await film([6, 6], 'rr', times)];
  const inTheAir = (screens) => screens.slice(0, -1).map((screen) => besideDice(screen));
  expect(inTheAir(bust)).toEqual(inTheAir(win));
  expect(new Set(bust).size).toBe(times.length);
  expect([bust.at(-1), win.at(-1)]).toEqual([
    expect.stringContaining('lost 6'),
    expect.stringContaining('Stand and win'),
  ]);
});

test('a bust: the die in the air, the hand going, and the hand gone', async () => {
  expect(
    (await film([6, 5, 1], 'rrr', [140, 540, 1100], { hints: false })).join('\n\n'),
  ).toMatchSnapshot();
});

test('Stand moves the hand to the lane', async () => {
  const screens = await film([6, 5], 'rrs', [0, 140, 280, 470]);
  expect(screens.map((screen) => /\d+ banked(, \d+ in hand)?/.exec(screen)[0])).toEqual([
    '2 banked, 9 in hand',
    '6 banked, 6 in hand',
    '9 banked, 2 in hand',
    '11 banked',
  ]);
  const rows = screens.map((screen) =>
    screen.split('\n').findIndex((line) => /\[\+11]/.test(line)),
  );
  expect(rows).toEqual([8, 6, 4, -1]);
});

test('p during a bust lands the die, and leaves one turn on the screen', async () => {
  const board = await boardWith(setupOf(pig, { dice: [6, 1] }), moving);
  await board.press('r', 1000);
  await board.press('r', 400);
  await board.press('p');
  await board.press('\x1b', 100);
  const interrupted = await board.screen();
  const untouched = await boardWith(setupOf(pig, { dice: [6, 1] }), moving);
  for (const key of 'rr') await untouched.press(key, 3000);
  await board.pass(3000);
  expect([interrupted.split('╯\n').at(0), await board.screen()]).toEqual([
    (await untouched.screen()).split('╯\n').at(0),
    await untouched.screen(),
  ]);
});

test('the step is saved first, and a key ends the motion and then counts', async () => {
  const board = await boardWith(setupOf(pig, { dice: [6, 5] }), moving);
  await board.press('r', 70);
  expect([board.moves(), await board.screen()]).toEqual([
    'r',
    expect.stringContaining('throws the die'),
  ]);
  await board.press('\x1b[C');
  expect(await board.screen()).toContain('❯ [ Stand, bank 6 ]');
  await board.press('r', 70);
  await board.press('s');
  expect(board.moves()).toBe('rrs');
});

test("a key pressed while a bust is in the air lands it, and does not play the next person's turn", async () => {
  const board = await boardWith(setupOf(pig, { dice: [1] }), moving);
  await board.press('r', 200);
  await board.press('r');
  expect(await board.screen()).toContain('Bust!');
  await board.pass(5000);
  expect(board.moves()).toBe('r');
});

test.each([{ animation: false }, { pace: 0 }])('with %j, a roll is one frame', async (options) => {
  const board = await boardWith(setupOf(pig), { ...moving, ...options });
  const before = board.writes.length;
  await board.press('r', 5000);
  expect(board.writes.length - before).toBe(1);
});

test('a board at rest draws nothing', async () => {
  const board = await boardWith(setupOf(pig, { goal: 5 }), moving);
  await board.press('rs', 3000);
  const { length } = board.writes;
  await board.pass(60_000);
  expect([board.writes.length, await board.screen()]).toEqual([
    length,
    expect.stringContaining('What next?'),
  ]);
});

test('computers in a row each pause once for each move, and f finishes them all', async () => {
  const players = [people[0], computer('Hal'), computer('Eve'), computer('Rob'), people[1]];
  const board = await boardWith(setupOf(pig, { players, dice: [1, 1, 6, 6] }), moving);
  await board.press('r', 1199);
  expect([board.moves(), await board.screen()]).toEqual(['r', expect.stringContaining('f Finish')]);
  await board.pass(1200);
  expect(board.moves()).toBe('rr');
  await board.pass(1);
  expect(board.moves()).toBe('rrr');
  await board.press('fr', 5000);
  expect([board.moves(), await board.screen()]).toEqual([
    'rrrsrs',
    expect.stringContaining('❯ [ Bob: Roll ]'),
  ]);
});

describe('Doubles', () => {
  async function frame(script, time) {
    const [view, snapshot] = [viewOf(doubles), playDoubles(doubles, script)];
    const motion = { before: { snapshot: snapshot.previous, view }, time };
    return textOf(drawBoard({ snapshot, view, pausesOnThrow: true }, size, { motion }));
  }
  const feltOf = (board) => /^╭[^]*^╰.*/m.exec(board)[0];

  test('the dice land one after the other, and until both have, no number gives them away', async () => {
    for (const time of [0, 264, 330, 461])
      expect(besideDice(await frame('66', time), 34)).toBe(besideDice(await frame('12', time), 34));
    expect(await frame('66', 462)).toContain('Lucky!');
  });

  test('each double has its own moment', async () => {
    const felts = [];
    for (const face of '123456') felts.push(feltOf(await frame(`34 12 ${face}${face}`, 1000)));
    expect(felts.join('\n\n')).toMatchSnapshot();
  });

  test('the throw stays as it landed, whoever is next', async () => {
    const [view, snapshot] = [viewOf(doubles), playDoubles(doubles, '26 33')];
    const atRest = feltOf(textOf(drawBoard({ snapshot, view }, size)));
    expect(atRest).toMatch(/Bob rolled 3 and 3[^]*Bob scores 100/);
    for (const time of [462, 700, 1400]) expect(feltOf(await frame('26 33', time))).toBe(atRest);
  });

  test('a stop, the end of a round and the tiebreaker each come by themselves', async () => {
    const told = [];
    for (const time of [600, 1300, 2100, 2500])
      told.push(
        (await frame('22 22', time)).match(/stops|End of round|tiebreaker\sof/g)?.length ?? 0,
      );
    expect(told).toEqual([0, 1, 2, 3]);
  });

  test('6 6 stays a triumph, and only a fall gets a Stop!', async () => {
    for (const time of [600, 1300, 2100, 2900])
      expect(await frame('66', time)).not.toContain('Stop!');
    expect(await frame('22', 2900)).toContain('Stop!');
  });

  test('stars change less than three times in a second', async () => {
    const frames = new Set();
    for (let time = 470; time < 1470; time += 20) frames.add(await frame('66', time));
    expect(frames.size).toBe(3);
  });
});

test('a win, a win by the computer, a series and a draw each have a banner, and so has a small window', async () => {
  const script = '6 s 6 6 1 4 s 5 6 s';
  const series = { startedAt: '', seed: 'demo', game: 2 };
  const players = [people[0], { ...people[1], wins: 1 }];
  const won = playPig(pig, script, { goal: 11 });
  const endings = [
    [won, size],
    [
      playPig(pig, script, { goal: 11, players: [people[0], computer('Hal')] }),
      { ...size, rows: 12 },
    ],
    [playPig(pig, script, { goal: 11, players, wins: 2, series }), { ...size, rows: 15 }],
    [playDoubles(doubles, '66 66 12 21 34 43'), { ...size, rows: 12 }],
    [won, { columns: 29, rows: 6 }],
  ];
  const drawn = [];
  for (const [snapshot, size] of endings)
    drawn.push(textOf(drawGameOver({ snapshot, view: viewOf(snapshot.setup.game) }, size)));
  expect(drawn.join('\n\n')).toMatchSnapshot();
});

test('Enter during the last motion of a game brings the banner, and not a rematch', async () => {
  const board = await boardWith(setupOf(pig, { goal: 5 }), moving);
  await board.press('rs', 200);
  await board.press('\r', 1000);
  expect(await board.screen()).toMatch(/Game over[^]*❯ Rematch/);
  await board.press('\r', 200);
  await board.press('n');
  expect(await board.screen()).toMatch(/Wins: Ada 1, Bob 0[^]*Leave this game/);
});

test.each([0, 1.2])(
  'at pace %d, Enter and Space count after a win only once they have rested for a second',
  async (pace) => {
    const board = await boardWith(setupOf(pig, { goal: 5 }), { animation: true, pace });
    await board.press('r\t\r', 500);
    await board.press('\r', 400);
    await board.press(' ', 999);
    expect(await board.screen()).toMatch(/Game over[^]*❯ Rematch/);
    await board.pass(1);
    await board.press('\r');
    expect(await board.screen()).toContain('Seed: demo-2');
  },
);

test("after the computer's bust, the felt says whose it was, and the button whose move is next", async () => {
  const players = [people[0], computer('Hal', 'classic')];
  const board = await boardWith(setupOf(pig, { players, dice: [3, 5, 1] }), moving);
  await board.press('rs', 10_000);
  expect([board.moves(), await board.screen()]).toEqual([
    'rsrr',
    expect.stringMatching(/❯ Ada[^]*Bust! Hal rolled a 1[^]*❯ \[ Ada: Roll \]/),
  ]);
});
