import { answers, fixture, json, run, write } from '../helpers/program.js';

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
  expect(run('odds pig --chart --plain').stdout).toContain('With 0 banked, stand at 21 against 0,');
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
  const { stdout, lastLine } = run('review');
  expect(stdout).toMatch(
    /perfect play[^]*100% ┤[^]*% luck and \d+% choices[^]*Blunder: stood with 4 in hand, at 63 against 82\.\n +Rolling wins 36\.7%, standing 23\.1%/,
  );
  expect(lastLine).toBe(
    'Advice for Player 1: you stand too early (19 times, holding about 4). Keep rolling until you hold about 21, and near the end until you can win.',
  );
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

test.each(['mine.js', 'mine.mjs'])(
  '%s is asked only after a roll, and stands by itself to win',
  (file) => {
    write(
      file,
      `console.log('loaded');
    export default ({ score, turnTotal, goal }) => {
      if (turnTotal < 2 || score + turnTotal >= goal) throw new Error('asked out of turn');
      return turnTotal >= 22 ? 'stand' : 'roll';
    };`,
    );
    const { stdout, stderr } = run(`match ${file} classic --goal 60 --json`);
    expect(JSON.parse(stdout).first).toEqual(json('match hold:22 classic --goal 60').first);
    expect(stderr).toBe('loaded\n');
  },
);

test.each([
  [undefined, 'Cannot find the strategy file mine.mjs.'],
  ['export default (', 'Cannot load the strategy mine.mjs'],
  ['export const other = 1', 'mine.mjs must have a function as its default export'],
  [
    "export default ({ turnTotal }) => { if (turnTotal > 6) throw new Error('oops'); return 'roll' }",
    'At score 0, opponentScore 0, turnTotal 7 and goal 100, the strategy mine.mjs threw an error: oops',
  ],
  [
    "export default () => 'hold'",
    "turnTotal 2 and goal 100, the strategy mine.mjs answered 'hold'.",
  ],
  ["export default async () => { throw new Error('late') }", 'mine.mjs answered a promise.'],
  [
    "let n = 0; export default () => (n++ % 2 ? 'roll' : 'stand')",
    'must depend on its argument alone',
  ],
])('the strategy %s gets an error', (source, message) => {
  if (source) write('mine.mjs', source);
  const { status, stdout, stderr } = run('match mine.mjs classic');
  expect([status, stdout, stderr.split('\n')]).toEqual([
    1,
    '',
    [expect.stringContaining(message), ''],
  ]);
});
