import { beginGame, facesOf } from '../../src/engine/index.js';
import { pig } from '../../src/games/pig/index.js';
import { findDemo } from '../../src/session/find-demo.js';
import { startGames } from '../../src/session/session.js';
import { Exit } from '../../src/session/ui.js';
import { watchGame } from '../../src/session/watch.js';
import { finish, people, playPig, setupOf } from '../helpers/games.js';
import { fakeSession, fakeUi, playOn } from '../helpers/ui.js';

const computer = (strategy) => ({ name: strategy, strategy });
const inTurn =
  (...actions) =>
  async () => {
    if (actions.length === 0) throw new Exit();
    const action = actions.shift();
    return ['roll', 'stand'].includes(action)
      ? { kind: 'move', move: action }
      : action && { kind: action };
  };

test('a step is saved before it is told', async () => {
  const ui = fakeUi({ askMove: inTurn('stand', 'roll', 'stand') });
  const save = ({ steps }) => ui.told.push(`saved ${steps}`);
  const setup = setupOf(pig, { goal: 5 });
  await playOn(ui, beginGame(setup), save);
  expect(ui.told).toEqual([
    'open demo',
    'You cannot stand yet: roll first.',
    'saved 1',
    'step 1',
    'saved 2',
    'step 2',
    'finish',
  ]);
});

test('a game that is watched steps both ways, and tells each step once', async () => {
  const [waits, next] = [
    [],
    inTurn(
      undefined,
      'step-forward',
      'step-forward',
      'step-back',
      'step-forward',
      'pause',
      undefined,
      undefined,
    ),
  ];
  const wait = ({ snapshot }, seconds) => (waits.push([snapshot.steps, seconds]), next());
  const ui = fakeUi({ wait });
  await watchGame(ui, playPig(pig, '2 3 1'), { pace: 2, login: [{ lines: ['Hello'] }] });
  expect(ui.told).toEqual(['open demo', 'step 1', 'step 2', 'step 3', 'finish']);
  expect(waits).toEqual([
    [0, 2],
    [0, 2],
    [1, Infinity],
    [2, Infinity],
    [1, Infinity],
    [2, Infinity],
    [2, 2],
    [3, 3],
  ]);
});

test('a demo seats a different strategy in each seat', () => {
  const players = [computer('hold:5'), computer('hold:10'), computer('classic')];
  const played = finish(findDemo(setupOf(pig, { players, goal: 20, dice: Array(7).fill(6) })));
  expect([played.state.scores, facesOf(played).length]).toEqual([[6, 12, 24], 7]);
});

test('New Game keeps a computer in seat 1', async () => {
  const [players, started] = [[computer('classic'), people[0]], []];
  const openRecord = (snapshot) => (started.push(snapshot), () => undefined);
  const session = fakeSession(fakeUi({ askMove: inTurn('new-game') }), setupOf(pig, { players }), {
    openRecord,
  });
  await expect(startGames(session)).rejects.toThrow(Exit);
  expect(started).toMatchObject([{ players }, { players, setup: { seed: 'demo-2' } }]);
});
