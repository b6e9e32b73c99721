import { startPig } from '../../src/library/index.js';
import { answers, json, run, shell } from '../helpers/program.js';
import { key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

test('--scores holds through a resume, New Game, a series and a replay, and the game is not rated', async () => {
  const { stdout } = await run(
    'pig --players 2 --scores 95,3 --seed demo --wins 2',
    answers('r exit'),
  );
  expect(stdout).toContain('Head starts: Player 1 has 95, Player 2 has 3.');
  expect((await run('resume', answers('s new r exit'))).stdout).toMatch(
    /wins with 100 points[^]*demo-2\nHead starts: Player 1 has 95, Player 2 has 3[^]*Seed: \w+\nHead starts: Player 1 has 95/,
  );
  expect((await json('history')).map(({ startScores }) => startScores)).toEqual([
    [95, 3],
    [95, 3],
  ]);
  expect((await json('review')).choices).toMatchObject([{ score: 95, against: 3, turn: 5 }]);
  expect((await json('stats')).players.map(({ costPerGame }) => costPerGame)).toEqual([null, null]);
});

test('a demo starts in any position, and the command that it suggests does too', async () => {
  const { stdout, stderr } = await run('demo pig --scores 90,80');
  expect(shell(stderr.split(': ')[1]).stdout).toBe(stdout);
  expect((await json('demo pig --scores 90,80')).startScores).toEqual([90, 80]);
  expect((await json('demo doubles')).startScores).toEqual([0, 0]);
});

test('the library takes them too', () => {
  expect(startPig({ seed: 'a', startScores: [30, 0] })).toMatchObject({
    scores: [30, 0],
    startScores: [30, 0],
  });
  expect(() => startPig({ seed: 'a', startScores: [100, 0] })).toThrow('less than the goal');
});

test('Make it fair goes by saved games, asks about a newcomer, and is remembered', async () => {
  // Lily rolls on with 5 in hand but stands on 6, while the computer busts.
  await run(
    `pig --player1 Lily --dice ${Array(5).fill('5,2,1,6,1').join()}`,
    answers(`${'r r s r s '.repeat(5)}exit`),
  );
  const terminal = openWindow('pig --player1 Lily --players 2');
  await terminal.pick('Head starts', 'Make it fair');
  await terminal.pick('Make it fair', 'How does Player 2 play?');
  await terminal.pick(
    'Experienced',
    /Lily starts on 35\. That makes it about even\.[^]*Head starts +Lily has 35/,
  );
  await terminal.pick('Start', /35 banked +head start 35\n.*▄+·/);
  await terminal.answer('q', '[exit 0]');

  const again = openWindow('pig');
  await again.pick('Players', 'Who is playing?');
  await again.pick('Lily', 'Seat 1');
  await again.pick('Move down', /Player 1 .*\n.*Lily/);
  await again.answer(key.escape, /First turn +Lily[^]*Head starts +Lily has 35/);
  await again.pick('Goal', 'Another number');
  await again.pick('30', "Lily's head start of 35 must be less than the goal of 30.");
  await openWindow('pig --goal 30').waitFor(/Head starts +None/);
});

test('head starts can be given by hand', async () => {
  const terminal = openWindow('pig');
  await terminal.pick('Head starts', 'By hand');
  await terminal.pick('By hand', 'Who gets a head start?');
  await terminal.pick('Player 1', 'Player 1 starts on:');
  await terminal.answer('100\r', 'from 0 to 99');
  await terminal.answer('12\r', 'starts on 12');
  await terminal.pick('Done', /Head starts +Player 1 has 12/);
});

test('None takes the head starts away again', async () => {
  const terminal = openWindow('pig --scores 30,5');
  await terminal.pick('Head starts', 'Everybody starts on 0');
  await terminal.pick('None', /Head starts +None/);
});
