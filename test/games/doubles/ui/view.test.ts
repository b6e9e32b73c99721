import { doubles } from '../../../../src/games/doubles/index.js';
import { viewOf } from '../../../../src/games/views.js';
import { plainText } from '../../../../src/view/index.js';
import { playDoubles } from '../../../helpers/games.js';

const highlightsOf = (game) => viewOf(game.setup.game).highlights(game).map(plainText).slice(0, 2);

test('in Doubles, a tie names both', () => {
  expect(highlightsOf(playDoubles(doubles, '12 13 11 11 44 44 44 44'))).toEqual([
    'Best throw: Ada and Bob, +75.',
    'Worst throw: Ada and Bob, -75.',
  ]);
});
