import { gameOverLine, isOver, turnOf } from '../../../src/engine/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { positionOf } from '../../../src/games/pig/rules.js';
import { view } from '../../../src/games/pig/ui/view.js';
import { plainText } from '../../../src/view/index.js';
import { people, playPig, playWith, setupOf } from '../../helpers/games.js';

test.each([
  ['player 1 starts', '', [0, 0], 0, 0],
  ['a 2 to 6 adds to the turn total', '2 3 4 5 6', [0, 0], 20, 0],
  ['a 1 ends the turn and scores nothing', '6 6 1', [0, 0], 0, 1],
  ['standing banks the total and passes the die', '6 4 s', [10, 0], 0, 1],
  ['a 1 leaves banked points alone', '6 s 3 s 5 1', [6, 3], 0, 1],
  ['points in hand do not win', '6 6 6 6 6 6', [0, 0], 36, 0],
  ['a win in hand can be lost', '6 6 6 6 6 6 1', [0, 0], 0, 1],
  ['one short of the goal does not win', '6 6 6 6 5 s', [29, 0], 0, 1],
  ['banking the goal wins at once', '6 6 6 6 6 s', [30, 0], 0, null],
])('%s', (_, script, scores, total, next) => {
  const play = playPig(pig, script, { goal: 30 });
  expect([play.state.scores, play.state.turn.total, turnOf(play)]).toEqual([scores, total, next]);
});

test('nobody stands before their first roll', () => {
  expect(() => playPig(pig, 's')).toThrow('roll first');
  expect(() => playPig(pig, '6 s s')).toThrow('roll first');
});

test('the goal is 100, and the winner keeps every point', () => {
  expect(isOver(playPig(pig, `${'6 '.repeat(16)}3 s`))).toBe(false);
  expect(gameOverLine(playPig(pig, `1 ${'6 '.repeat(17)}s`))).toBe(
    'Game over: Bob wins with 102 points.',
  );
});

test('when classic rolls on with a win in hand, the news says that this is its habit', () => {
  const newsAfter = (script) => {
    const play = playPig(pig, script, {
      goal: 10,
      players: [people[0], { name: 'Computer', strategy: 'classic' }],
    });
    return JSON.stringify(view.news(play.lastStep.event, play));
  };
  expect(newsAfter('1 6')).not.toContain('habit');
  expect(newsAfter('1 6 6')).toContain('habit');
  expect(newsAfter('1 6 1')).not.toContain('habit');
});

test.each([
  ['the die goes to the next seat', 0, '6 s 1', [6, 0, 0], 2],
  ['and from the last to the first', 2, '4 s', [0, 0, 4], 0],
  ['any seat can win', 1, '1 6 6 s', [0, 0, 12], null],
])('among three, %s', (_, first, script, scores, next) => {
  const end = playPig(pig, script, { seats: 3, first, goal: 10 });
  expect([end.state.scores, turnOf(end)]).toEqual([scores, next]);
});

test('the opponent is the other player with the most banked points', () => {
  const { state } = playPig(pig, '6 6 s 3 s 5 s 4 s 2', { seats: 4 });
  expect(positionOf(state)).toEqual({
    score: 12,
    opponentScore: 5,
    turnTotal: 2,
    goal: 100,
    rolls: 1,
    variant: 'one-die',
  });
});

/** Plays a script such as '65 s 11', where a pair of faces is a roll and s is Stand. */
function playTwoDice(variant, script, options) {
  const words = script.split(' ');
  const dice = [...script.replace(/\D/g, '')].map(Number);
  return playWith(
    setupOf(pig, { variant, dice, ...options }),
    (_, step) => words[step] && (words[step] === 's' ? 'stand' : 'roll'),
  );
}

test.each([
  ['two-dice', '65 s 12 23 15', 11, 0, 'Bust! Ada rolls 1 and 5, and loses the 5 in hand.'],
  [
    'two-dice',
    '65 s 12 23 11',
    0,
    0,
    'Wipeout! Ada rolls two 1s and loses the 5 in hand and all 11 banked.',
  ],
  ['two-dice', '23 11', 0, 0, 'Bust! Ada rolls 1 and 1, and loses the 5 in hand.'],
  ['two-dice', '23 44', 0, 13, 'Ada rolls 4 and 4, for 8, and has 13 in hand.'],
  ['big', '65 s 12 23 61', 11, 0, 'Bust! Ada rolls 6 and 1, and loses the 5 in hand.'],
  ['big', '23 11', 0, 30, 'Ada rolls 1 and 1, for 25, and has 30 in hand. Two 1s are worth 25!'],
  ['big', '23 44', 0, 21, 'Ada rolls 4 and 4, for 16, and has 21 in hand. A double counts twice!'],
])('in %s, %s leaves %i banked and %i in hand', (variant, script, banked, hand, sentence) => {
  const now = playTwoDice(variant, script);
  expect([now.state.scores[0], now.state.turn.total]).toEqual([banked, hand]);
  expect(view.news(now.lastStep.event, now).sentences.map(plainText).join(' ')).toBe(sentence);
});

test('a wipeout counts as the worst bust, with what was banked', () => {
  expect(
    view
      .highlights(playTwoDice('two-dice', '65 s 66 12 23 11 66 66 s', { goal: 20 }))
      .map(plainText),
  ).toContain('Worst bust: Ada, 16.');
});

test('once two 1s have taken a head start, the lane no longer shows one', () => {
  const players = [{ ...people[0], headStart: 20 }, people[1]];
  const shownAfter = (script) =>
    view.lane(playTwoDice('two-dice', script, { players }), 0).headStart;
  expect([shownAfter('12'), shownAfter('11 12 23 s')]).toEqual([20, 0]);
});
