import { pig } from '../../../../src/games/pig/index.js';
import { viewOf } from '../../../../src/games/views.js';
import { plainText } from '../../../../src/view/index.js';
import { playPig } from '../../../helpers/games.js';

const highlightsOf = (game) => viewOf(game.setup.game).highlights(game).map(plainText).slice(0, 2);

test('in Pig, a tie names everybody who shares it, once', () => {
  expect(highlightsOf(playPig(pig, '3 1 3 1 6 s 6 s 6 s', { goal: 10 }))).toEqual([
    'Best turn: Ada and Bob, 6.',
    'Worst bust: Ada and Bob, 3.',
  ]);
});
