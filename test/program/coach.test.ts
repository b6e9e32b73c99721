import { mkdirSync } from 'node:fs';
import {
  answers,
  fixture,
  json,
  mapInTurn,
  run,
  sandbox,
  shell,
  write,
} from '../helpers/program.js';

const near = (chance) => expect.closeTo(chance, 6);

test('odds pig gives the chances of a position, and says what it assumes', async () => {
  expect(await json('odds pig')).toEqual({
    win: near(0.5305927),
    roll: near(0.5305927),
    stand: null,
    best: 'roll',
  });
  expect(await json('odds pig --score 41 --against 49 --turn 22')).toEqual({
    win: near(0.6023047),
    roll: near(0.6012743),
    stand: near(0.6023047),
    best: 'stand',
  });
  expect(await json('odds pig --goal 2 --turn 6')).toEqual({
    win: 1,
    roll: near(6 / 7),
    stand: 1,
    best: 'stand',
  });
  expect((await run('odds pig')).stdout).toMatch(
    /53\.1%,\nwith perfect play from then on by both sides/,
  );
});

test('the chart has axes and a legend, and needs no colour', async () => {
  const { goal, standAt } = await json('odds pig --chart');
  expect([
    goal,
    standAt.length,
    standAt[0][0],
    standAt[41][49],
    standAt[99][0],
    standAt[0][99],
  ]).toEqual([100, 100, 21, 22, 2, 100]);
  expect((await run('odds pig --chart --ascii')).stdout).toMatch(
    /Down: your points[^]* 0 +10 +20.*\n 0 \| +\+\+21 [^]*\n90 \| +win[^]*\+\+ 18 to 24/,
  );
  expect((await run('odds pig --chart --plain')).stdout).toMatch(
    /You have 0 banked\. Against 0, stand on 21\.[^]*90 banked\. Against 0, roll until you win/,
  );
});

test('odds doubles follows the house rules, and draws a histogram', async () => {
  expect((await json('odds doubles')).belowZero).toEqual(near(0.2125057));
  expect((await json('odds doubles --double-five blank')).meanScore).toBeGreaterThan(
    (await json('odds doubles')).meanScore,
  );
  expect((await json('odds doubles --stop-on-penalty')).reach300).toBeLessThan(
    (await json('odds doubles')).reach300,
  );
  expect((await run('odds doubles')).stdout).toMatch(/below 0 +21\.3% +█+\n/);
});

test('a review of standing too early shows the cost, the reason and what to do', async () => {
  await run('pig --seed lose', answers('r s '.repeat(40).trim()));
  await run('pig --seed later', answers('r exit'));
  expect((await run('review')).stdout).toMatchInlineSnapshot(`
   Classic, the computer, won, mostly because of Player 1's choices.
   Player 1 threw four 1s in 23 rolls, and Classic threw eighteen in 74. Player 1 had more luck.

   Player 1 got 0 of 19 choices right, and stood too early, 19 times.
   1  Player 1 had 63 against Classic's 82, and stood with 4 in hand.
      A blunder: Roll wins 37% against perfect play, and Stand only 23%.
      Classic may win next turn, so roll until you can win.
   2  Player 1 had 61 against Classic's 82, and stood with 2 in hand.
      A blunder: Roll wins 33% against perfect play, and Stand only 20%.
      Classic may win next turn, so roll until you can win.
   3  Player 1 had 57 against Classic's 82, and stood with 4 in hand.
      A blunder: Roll wins 29% against perfect play, and Stand only 19%.
      Classic may win next turn, so roll until you can win.
   ╭── Who was likelier to win ──────────────────────────────────────────────────╮
   │ Player 1                                                                    │
   │ even      _____▄___▄▄▄▄▄▄▄▄▄▄█▄▄▄▄_▄▄__ _              _                    │
   │                                        ▀ ▀▀▀▀██▀█▀▀██▀▀ ▀▀████████▀███▀███  │
   │ Classic                                                     ▀  3  2 ▀ 1 ▀█  │
   ╰─────────────────────────────────────────────────────────────────────────────╯
   The chances are with perfect play by both sides.
   Pig to 100: Player 1 has 67, Classic has 102.
   Seed: lose

  `);
  const { choices, cost, luck } = await json('review');
  expect(choices[0]).toEqual({
    seat: 1,
    score: 0,
    against: 0,
    turn: 3,
    move: 'stand',
    best: 'roll',
    roll: expect.any(Number),
    stand: expect.any(Number),
    cost: choices[0].roll - choices[0].stand,
  });
  expect((await json('odds pig')).win + luck - cost[0] + cost[1]).toBeCloseTo(0, 9);
});

test('there is no review of Doubles, or of nothing', async () => {
  expect(await run(['review', fixture('doubles-finished')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no choices'),
  });
  expect(await run('review')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no finished game of Pig'),
  });
});

test('match spells out a range, and ranks the table', async () => {
  const { goal, strategies, first, overall } = await json('match optimal hold:19..21');
  expect([goal, strategies, first[0][2]]).toEqual([
    100,
    ['optimal', 'hold:19', 'hold:20', 'hold:21'],
    near(0.5714984),
  ]);
  expect(overall.reduce((sum, chance) => sum + chance)).toBeCloseTo(2, 12);
  expect((await run('match classic optimal')).stdout).toMatch(
    /1 +optimal +56\.88%.*\n +2 +classic +43\.12%/,
  );
});

test('odds pig says when standing wins, and the chart that Roll can be best again', async () => {
  expect((await run('odds pig --score 95 --turn 10')).stdout).toContain(
    'Best move: Stand.\nThat wins the game at once.',
  );
  expect((await run('odds pig --chart')).stdout).toContain(
    'Roll can be best again.\nWith 30 banked and your opponent on 80, stand on 35, but roll from 38 to 69.',
  );
  expect((await run('odds pig --chart --goal 30')).stdout).not.toContain('again');
  expect(
    await mapInTurn(
      [35, 37, 38, 69, 70],
      async (turn) => (await json(`odds pig --score 30 --against 80 --turn ${turn}`)).best,
    ),
  ).toEqual(['stand', 'stand', 'roll', 'roll', 'stand']);
});

test.each(['two-dice', 'big'])('everything follows the variant %s', async (variant) => {
  const flags = `--variant ${variant} --goal 40`;
  const { stdout } = await run(
    `pig ${flags} --seed demo --opponent optimal --hints`,
    answers('r r s '.repeat(30).trim()),
  );
  const { win } = await json(`odds pig ${flags}`);
  expect(win).not.toBeCloseTo((await json('odds pig --goal 40')).win, 3);
  expect(stdout).toContain(`you beat Master ${Math.round(100 * win)}% of the time`);
  expect((await json(`match optimal optimal ${flags}`)).first[0][1]).toBeCloseTo(win, 9);
  const { rules, winner } = await json('replay');
  const { luck, cost } = await json('review');
  expect([rules, cost[1], win + luck - cost[0]]).toEqual([
    { goal: 40, variant },
    0,
    near(2 - winner),
  ]);
  expect((await json('stats')).players.map(({ costPerGame }) => costPerGame)).toEqual([null, null]);
  expect((await json(`demo pig ${flags}`)).dice.length % 2).toBe(0);
});

test('the names that setup shows are strategies, except where a match finds a folder of that name', async () => {
  expect((await json('match Mouse DAREDEVIL racer master')).strategies).toEqual([
    'hold:10',
    'hold:25',
    'keep-pace',
    'optimal',
  ]);
  expect((await run('demo pig --seed 1 --opponent master --seat Al=Mouse --seat Bo')).stdout).toBe(
    (await run('demo pig --seed 1 --opponent optimal --seat Al=hold:10 --seat Bo')).stdout,
  );
  mkdirSync(`${sandbox.folder}/master`);
  write('master/a.js', "export default (p) => (p.turnTotal > 9 ? 'stand' : 'roll');");
  expect((await json('match master mouse')).strategies).toEqual(['master/a.js', 'hold:10']);
});

test('the command that repeats a demo repeats its hints', async () => {
  const { stdout, stderr } = await run('demo pig --seed class --goal 20 --hints');
  expect([shell(stderr.split(': ')[1]).stdout, stdout]).toEqual([
    stdout,
    expect.stringContaining('%'),
  ]);
});

test.each([
  [
    'draws its aim once a turn',
    "let aim; export default ({ rolls, turnTotal }) => { if (rolls === 1) aim = 15 + 5 * Math.floor(Math.random() * 4); return turnTotal >= aim ? 'stand' : 'roll'; };",
    'calls Math.random',
  ],
  [
    'draws its aim as it loads',
    "let aim = 20; try { aim += Math.random(); } catch {} export default ({ turnTotal }) => (turnTotal >= aim ? 'stand' : 'roll');",
    'calls Math.random',
  ],
  [
    'counts the turns that it begins',
    "let turns = 0; export default ({ rolls, turnTotal }) => { if (rolls === 1) turns++; return turnTotal >= (turns <= 3 ? 30 : 10) ? 'stand' : 'roll'; };",
    "'roll', and then 'stand'",
  ],
  [
    'counts the turns that it ends',
    "let turns = 0; export default ({ turnTotal }) => (turnTotal >= (turns < 3 ? 30 : 10) ? (turns++, 'stand') : 'roll');",
    "'roll', and then 'stand'",
  ],
  [
    'only caches',
    "const known = {}; export default ({ turnTotal }) => (known[turnTotal] ??= turnTotal >= 20 ? 'stand' : 'roll');",
    undefined,
  ],
])('a file that %s is disqualified only if its answers can change', async (_, source, reason) => {
  const { stdout } = await run(`match ${write('pupil.js', source)} classic mouse --json`);
  expect(JSON.parse(stdout).disqualified).toEqual(
    reason ? [{ name: 'pupil.js', reason: expect.stringContaining(reason) }] : [],
  );
});

test("stats has each player's own faces, without those of --dice", async () => {
  // The seed throws 5 5 2 2 6 3 1.
  await run('pig --seed demo --goal 12 --dice 1 --players 2', answers('r r r s r r r r r r s'));
  const faces = Object.fromEntries(
    (await json('stats')).players.map(({ name, faces }) => [name, faces]),
  );
  expect(faces).toEqual({ 'Player 1': [1, 2, 1, 0, 0, 1], 'Player 2': [0, 0, 0, 1, 2, 0] });
  expect((await run('stats')).stdout).toMatch(
    /Won +Lost +1s\n[^]*Player 1 .* 20\.0%[^]*Fair dice give 16\.7%/,
  );
});
