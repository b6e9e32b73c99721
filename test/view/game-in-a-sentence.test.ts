import { advance } from '../../src/engine/index.js';
import { doubles } from '../../src/games/doubles/index.js';
import { pig } from '../../src/games/pig/index.js';
import { gameInASentence, plainText } from '../../src/view/index.js';
import { people, playDoubles, playPig } from '../helpers/games.js';

const shortPig = (script, options) => playPig(pig, script, { goal: 10, ...options });
const game2 = (wins) => ({ wins, series: { seed: 'demo', game: 2 } });
const againstClassic = { players: [people[0], { name: 'Computer', strategy: 'classic' }] };

test.each([
  ['Ada beat Classic, 13 to 4', () => shortPig('2 s 4 s 6 5 s', againstClassic)],
  ['Bob beat Ada in game 2, 12 to 0', () => shortPig('1 6 6 s', game2(2))],
  ['Bob beat Ada in game 2, 12 to 0, and won the series', () => shortPig('1 6 6 s', game2(1))],
  ['Cy won with 12, Bob had 4, Ada had 2', () => shortPig('2 s 4 s 6 6 s', { seats: 3 })],
  [
    'Ada won game 2 and the series with 12, Bob had 0, Cy had 0',
    () => shortPig('6 6 s', { seats: 3, ...game2(1) }),
  ],
  ['Ada beat Bob, 22 to 8 in the tiebreaker', () => playDoubles(doubles, '66 66 65 12 65 14')],
  ['Ada and Bob drew, with 300 each', () => playDoubles(doubles, '66 66 65 65 65 65')],
  ['Not finished: Ada 6, Bob 0', () => shortPig('6 s')],
  [
    'Game 2, left unfinished: Ada 6, Bob 0',
    () => advance(shortPig('6 s', game2(2)), { kind: 'abandon' }),
  ],
])('%s', (sentence, play) => {
  expect(plainText(gameInASentence(play()))).toBe(sentence);
});
