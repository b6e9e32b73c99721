import { answers, json, run, shell } from '../../helpers/program.js';

const pairs = (dice) => dice.join('').match(/../g);

/** The furthest that the winner was behind, from the lines that tell the game. */
async function deficit({ seed, winner }) {
  const scores = [0, 0];
  const stands = (await run(`demo pig --seed ${seed}`)).stdout.matchAll(
    /Player (\d) stands.* has (\d+)/g,
  );
  return Math.max(
    ...[...stands].map(
      ([, seat, score]) => ((scores[seat - 1] = score), scores[2 - winner] - scores[winner - 1]),
    ),
  );
}

test('--hints gives the chances before each step of a demo', async () => {
  const { stdout } = await run('demo pig --seed demo --hints');
  expect(stdout).toMatch(
    /Seed: demo\nRoll is the only move.*\n.*53%.*\nPlayer 1 rolls a 5.*\nRoll\./,
  );
});

test.each([
  [
    'doubles',
    'tiebreak',
    (game) => game.dice.length === 28 && game.tiebreak && game.winner !== null,
  ],
  ['doubles', 'draw', (game) => game.dice.length === 28 && game.winner === null],
  ['doubles', 'lucky', (game) => pairs(game.dice).includes('66')],
  ['doubles', 'negative', (game) => Math.max(...game.scores) < 0],
  ['pig', 'close', (game) => Math.min(...game.scores) >= 90],
  ['pig', 'comeback', async (game) => (await deficit(game)) >= 50],
])(
  'a demo of %s finds the ending %s, and its seed gives the same game alone',
  async (name, ending, holds) => {
    const game = await json(`demo ${name} --seed class --ending ${ending}`);
    expect([game.finished, await holds(game)]).toEqual([true, true]);
    const { stdout } = await run(`demo ${name} --seed class --ending ${ending}`);
    const [, seed] = /^Seed: (class.*)/m.exec(stdout);
    expect((await run(`demo ${name} --seed ${seed}`)).stdout).toBe(stdout);
    expect(await json(`demo ${name} --seed ${seed}`)).toEqual(game);
  },
);

test('a demo of Doubles acts out the login, and shows the tiebreaker', async () => {
  expect((await run('demo doubles --seed class --ending tiebreak')).stdout).toMatch(
    /position 3 is capital D.*\n(Type the character in position \d+: \w\n){3}Correct password\.[^]*Level![^]*wins the tiebreaker/,
  );
});

test.each([
  [['pig', '--goal', '30', '--opponent', 'hold:9', '--dice', '6 1', '--player1', "O'Neil & co"]],
  [
    [
      'doubles',
      '--seed',
      'a $b "c"',
      '--ending',
      'lucky',
      '--stop-on-penalty',
      '--double-five',
      'blank',
    ],
  ],
])('the command shown after demo %j plays the same game', async (args) => {
  const first = await run(['demo', ...args]);
  expect(shell(first.stderr.replace('To watch this game again: ', ''))).toEqual(first);
});

test('an ending that cannot happen is given up after 100,000 seeds', async () => {
  expect(await run('demo pig --goal 2 --ending close')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('too rare at this goal'),
  });
});

test('a demo stops at the limit on steps', async () => {
  expect(await run(['demo', 'pig', '--dice', '1,'.repeat(10_000)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('10,000 steps'),
  });
});

test('a replay takes no step for a hint, and rations none', async () => {
  await run('pig --seed demo --record game.jsonl', answers('r h r h exit'));
  const { stdout } = await run('replay game.jsonl --hints');
  expect(stdout.match(/you beat Classic \d+% of the time\.$/gm)).toHaveLength(2);
});
