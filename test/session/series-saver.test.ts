import { beginGame, nextGame, tableAfter } from '../../src/engine/index.js';
import { pig } from '../../src/games/pig/index.js';
import { SeriesSaver } from '../../src/session/series-saver.js';
import { playPig, setupOf } from '../helpers/games.js';

test('a new game gives up both the series and its next game, if that was saved already', () => {
  const series = { startedAt: '2026-01-02T03:04:05.000Z', seed: 'demo', game: 1 };
  const finished = playPig(pig, '6 s', { goal: 5, series, wins: 2 });
  const isLeft = {};
  const write = ({ setup, isAbandoned = false }) => (isLeft[setup.seed] = isAbandoned);
  const saver = new SeriesSaver({ snapshot: finished, write, isResumed: true }, () => write);
  saver.saveNextGame(beginGame(nextGame(finished, tableAfter(finished), {})));
  expect(isLeft).toEqual({ 'demo-2': false });
  saver.beginNewGame(beginGame(setupOf(pig, { seed: 'new' })), true);
  expect(isLeft).toEqual({ demo: true, 'demo-2': true });
});
