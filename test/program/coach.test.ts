import { answers, fixture, json, run } from '../helpers/program.js';

const near = (chance) => expect.closeTo(chance, 6);

test('odds pig gives the chances of a position, and says what it assumes', () => {
  expect(json('odds pig')).toEqual({
    win: near(0.5305927),
    roll: near(0.5305927),
    stand: null,
    best: 'roll',
  });
  expect(json('odds pig --score 41 --against 49 --turn 22')).toEqual({
    win: near(0.6023047),
    roll: near(0.6012743),
    stand: near(0.6023047),
    best: 'stand',
  });
  expect(json('odds pig --goal 2 --turn 6')).toEqual({
    win: 1,
    roll: near(6 / 7),
    stand: 1,
    best: 'stand',
  });
  expect(run('odds pig').stdout).toMatch(/53\.1%,\nwith perfect play from then on by both sides/);
});

test('the chart has axes and a legend, and needs no colour', () => {
  const { goal, standAt } = json('odds pig --chart');
  expect([
    goal,
    standAt.length,
    standAt[0][0],
    standAt[41][49],
    standAt[99][0],
    standAt[0][99],
  ]).toEqual([100, 100, 21, 22, 2, 100]);
  expect(run('odds pig --chart --ascii').stdout).toMatch(
    /Down: your points[^]* 0 +10 +20.*\n 0 \| +\+\+21 [^]*\n90 \| +win[^]*\+\+ 18 to 24/,
  );
  expect(run('odds pig --chart --plain').stdout).toMatch(
    /You have 0 banked\. Against 0, stand on 21\.[^]*90 banked\. Against 0, roll until you win/,
  );
});

test('odds doubles follows the house rules, and draws a histogram', () => {
  expect(json('odds doubles').belowZero).toEqual(near(0.2125057));
  expect(json('odds doubles --double-five blank').meanScore).toBeGreaterThan(
    json('odds doubles').meanScore,
  );
  expect(json('odds doubles --stop-on-penalty').reach300).toBeLessThan(
    json('odds doubles').reach300,
  );
  expect(run('odds doubles').stdout).toMatch(/below 0 +21\.3% +█+\n/);
});

test('a review of standing too early shows the cost, the reason and what to do', () => {
  run('pig --seed lose', answers('r s '.repeat(40).trim()));
  run('pig --seed later', answers('r exit'));
  expect(run('review').stdout).toMatchInlineSnapshot(`
   Player 1 played a shaky game, with 0 of 19 choices right. The dice were kind.

   Player 1 stood too early, 19 times.
     You had 63 and your opponent 82. With 4 in hand you stood.
       A blunder: Roll wins 36.7% of the time, and Stand only 23.1%.
       Your opponent is within 20 of the goal, and may win next turn. At these scores, roll until you can win.
     You had 61 and your opponent 82. With 2 in hand you stood.
       A blunder: Roll wins 32.8% of the time, and Stand only 20.0%.
       At these scores, roll until you can win.
     You had 57 and your opponent 82. With 4 in hand you stood.
       A blunder: Roll wins 29.4% of the time, and Stand only 18.6%.
       At these scores, roll until you can win.

   Player 1's chance of winning, move by move
   100% ┤
        ┤          ⣀⣀⢄⣀⣀⡀⢀⠤⣀⡀ ⡤⠤⣀⡀   ⡀
    50% ┤⠒⠢⠤⠋⠒⠉⠒⠒⠊⠊┄┄┄┄┄⠈⠁┄┄⠈⠉┄┄┄⠈⠉⠉⠊⠈⠉⠒⠤⠤⡠⠤⣀┄┄┄┄┄┄┄┄⢀⡀┄┄⢀┄⢀⡀┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄
        ┤                                    ⠉⠒⠒⠤⢄⠜⠑⠒⠊⠘⠒⠤⠜⠑⠁⠈⠉⠒⠢⢄⢄⢠⢄ ⢠⢢ ⢰⠢⡀ ⢀⠗⣄
     0% ┤                                                         ⠁ ⠑⠊ ⠉⠁ ⠉⠢⡸  ⠉⠢⣀

   Pig to 100. Game over: Computer wins with 102 points.
   Seed: lose

  `);
  const { choices, cost, luck } = json('review');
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
  expect(json('odds pig').win + luck - cost[0] + cost[1]).toBeCloseTo(0, 9);
});

test('there is no review of Doubles, or of nothing', () => {
  expect(run(['review', fixture('doubles-finished')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no choices'),
  });
  expect(run('review')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no finished game of Pig'),
  });
});

test('match spells out a range, and ranks the table', () => {
  const { goal, strategies, first, overall } = json('match optimal hold:19..21');
  expect([goal, strategies, first[0][2]]).toEqual([
    100,
    ['optimal', 'hold:19', 'hold:20', 'hold:21'],
    near(0.5714984),
  ]);
  expect(overall.reduce((sum, chance) => sum + chance)).toBeCloseTo(2, 12);
  expect(run('match classic optimal').stdout).toMatch(
    /1 +optimal +56\.88%.*\n +2 +classic +43\.12%/,
  );
});

test('odds pig says when standing wins, and the chart that Roll can be best again', () => {
  expect(run('odds pig --score 95 --turn 10').stdout).toContain(
    'Best move: Stand.\nThat wins the game at once.',
  );
  expect(run('odds pig --chart').stdout).toContain(
    'Roll can be best again.\nWith 30 banked and your opponent on 80, stand on 35, but roll from 38 to 69.',
  );
  expect(run('odds pig --chart --goal 30').stdout).not.toContain('again');
  expect(
    [35, 37, 38, 69, 70].map(
      (turn) => json(`odds pig --score 30 --against 80 --turn ${turn}`).best,
    ),
  ).toEqual(['stand', 'stand', 'roll', 'roll', 'stand']);
});

test.each(['two-dice', 'big'])('everything follows the variant %s', (variant) => {
  const flags = `--variant ${variant} --goal 40`;
  const { stdout } = run(
    `pig ${flags} --seed demo --opponent optimal --hints`,
    answers('r r s '.repeat(30).trim()),
  );
  const { win } = json(`odds pig ${flags}`);
  expect(win).not.toBeCloseTo(json('odds pig --goal 40').win, 3);
  expect(stdout).toContain(`Player 1 wins ${(100 * win).toFixed(1)}%`);
  expect(json(`match optimal optimal ${flags}`).first[0][1]).toBeCloseTo(win, 9);
  const { rules, winner } = json('replay');
  const { luck, cost } = json('review');
  expect([rules, cost[1], win + luck - cost[0]]).toEqual([
    { goal: 40, variant },
    0,
    near(2 - winner),
  ]);
  expect(json('stats').players.map(({ costPerGame }) => costPerGame)).toEqual([null, null]);
  expect(json(`demo pig ${flags}`).dice.length % 2).toBe(0);
});
