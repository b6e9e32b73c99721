import { gameOverLine, turnOf } from '../../../src/engine/index.js';
import { doubles } from '../../../src/games/doubles/index.js';
import { view } from '../../../src/games/doubles/ui/view.js';
import { plainText } from '../../../src/view/index.js';
import { playDoubles } from '../../helpers/games.js';

const blank = { doubleFive: 'blank' };
const strict = { stopOnPenalty: true };
const level = '12 12 '.repeat(5);

test.each([
  ['different faces score their sum', '34', {}, [7, 0], 1],
  ['1 and 1 score 75, and 3 and 3 score 100', '11 33', {}, [75, 100], 0],
  ['2 and 2 cost 50, and 4 and 4 cost 75', '33 33 22 44', {}, [50, 25], 0],
  ['5 and 5 set the total to 0, which does not stop', '33 12 55 12', {}, [0, 6], 0],
  ['6 and 6 score 300, which stops', '66 12', {}, [300, 3], 1],
  ['a stopped total is not capped', '33 12 66 12', {}, [400, 6], 1],
  ['a total below 0 stops, and the other goes on alone', '12 22 12', {}, [6, -50], 0],
  ['a penalty down to exactly 0 does not stop', '11 12 44 12', {}, [0, 6], 0],
  ['five rounds are the most', '13 12 '.repeat(5), {}, [20, 15], null],
  ['a blank 5 and 5 leaves the total alone', '33 12 55', blank, [100, 3], 1],
  ['under --stop-on-penalty a penalty stops', '33 12 22 12', strict, [50, 6], 1],
  ['so does a reset that wipes points', '33 12 55 12', strict, [0, 6], 1],
  ['a reset of nothing does not', '55 12', strict, [0, 3], 0],
  ['nor does a blank', '33 12 55 12', { ...blank, ...strict }, [100, 6], 0],
])('%s', (_, script, house, scores, next) => {
  const play = playDoubles(doubles, script, house);
  expect([doubles.rules.result(play.state).scores, turnOf(play)]).toEqual([scores, next]);
});

test.each([
  ['46 34 22 44', 'Ada wins with -40 points.'],
  ['11 44 12 12 12 44', 'Ada wins with 9 points.'],
  ['36 44 46 46 46 46', 'Ada wins with 49 points.'],
  [`${level}12 12 34 56`, 'Bob wins the tiebreaker with 14 points.'],
  [`${level}66 22 55 33`, 'Bob wins the tiebreaker with 50 points.'],
  ['22 22 44 44 12 13', 'Bob wins the tiebreaker with -71 points.'],
  ['66 66 12 21 34 43', 'draw.'],
])('%s ends with: %s', (script, ending) => {
  const play = playDoubles(doubles, script);
  expect([turnOf(play), gameOverLine(play)]).toEqual([null, `Game over: ${ending}`]);
});

test.each([
  ['12', ['Ada throws 1 and 2 for 3 points, and has 3.']],
  [
    '12 66',
    [
      'Lucky! Bob throws 6 and 6 for 300 points, and has 300.',
      'Bob has reached 300, and needs no more throws.',
      'After round 1: Ada has 3, Bob has 300.',
      'Bob leads by 297.',
    ],
  ],
  [
    '12 22 55',
    [
      'Reset! Ada throws 5 and 5, and the total goes from 3 to 0.',
      'After round 2: Ada has 0, Bob has -50.',
      'Ada leads by 50.',
    ],
  ],
  [
    level,
    [
      'Bob throws 1 and 2 for 3 points, and has 15.',
      'After round 5: Ada has 15, Bob has 15.',
      'Level! A tiebreaker of 2 rounds follows, from 0 each.',
    ],
  ],
])('after %s the news is %j', (script, sentences) => {
  const play = playDoubles(doubles, script);
  expect(view.news(play.lastStep.event, play).sentences.map(plainText)).toEqual(sentences);
});
