import { advance, withStartScores } from '../../../../src/engine/index.js';
import { choicesIn, closestHold, fairStarts } from '../../../../src/games/pig/coach/fair.js';
import { largestDeficitOf } from '../../../../src/games/pig/endings.js';
import { pig } from '../../../../src/games/pig/index.js';
import { ratedSettings } from '../../../../src/games/pig/settings.js';
import { finish, playPig, playWith, setupOf } from '../../../helpers/games.js';

test.each([
  ['hold:6', 'hold:10', 20, 0.4562858572],
  ['hold:6', 'classic', 35, 0.5159345366],
  ['hold:6', 'hold:20', 35, 0.4632606588],
  ['hold:10', 'hold:20', 20, 0.5098591766],
  ['hold:10', 'optimal', 20, 0.4846200183],
  ['hold:20', 'optimal', 5, 0.4841241684],
])('%s against %s starts on %i, and then wins %f', (weaker, stronger, headStart, chance) => {
  expect(finish(fairStarts([weaker, stronger], ratedSettings))).toEqual([
    { headStart, chance: expect.closeTo(chance, 9) },
    { headStart: 0, chance: expect.closeTo(0.5, 9) },
  ]);
});

test('at a larger table, everybody is set against the strongest, wherever that one sits', () => {
  const starts = finish(fairStarts(['hold:10', 'hold:20', 'hold:6', 'hold:20'], ratedSettings));
  expect(starts.map(({ headStart }) => headStart)).toEqual([20, 0, 35, 0]);
});

test.each([
  ['r2 r5 s6 r4 s9 s7', 6],
  ['r2 r5 s6 r4 s9 s7 r15 s3', 6],
  ['r5 r10 s20 s24', 16],
  ['r5 r12 r30', 31],
])('somebody who chose %s is taken to hold at %i', (choices, hold) => {
  const past = choices
    .split(' ')
    .map((word) => ({ stood: word[0] === 's', turnTotal: Number(word.slice(1)) }));
  expect(closestHold(past)).toBe(hold);
});

test("a head start is no deficit to come from, but the leader's own points are", () => {
  const setup = withStartScores(setupOf(pig, { goal: 20, dice: [4, 6, 6, 6, 6] }), [15, 0]);
  const moves = 'roll stand roll roll roll roll stand'.split(' ');
  expect(largestDeficitOf(playWith(setup, (_, step) => moves[step]))).toBe(4);
});

test('the moves that a computer made for a person say nothing of how they play', () => {
  const roll = { kind: 'step', seat: 0, move: 'roll', faces: [6] };
  const entries = [
    { kind: 'leave', member: 0, standIn: 'classic' },
    roll,
    { kind: 'return', member: 0 },
    roll,
  ];
  expect(choicesIn(entries.reduce(advance, playPig(pig, '2')), 0)).toEqual([
    { turnTotal: 8, stood: false },
  ]);
});
