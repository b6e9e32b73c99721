import { range } from '../../../../src/common/index.js';
import { advance, snapshotsOf } from '../../../../src/engine/index.js';
import { pig } from '../../../../src/games/pig/index.js';
import { hint } from '../../../../src/games/pig/ui/hint.js';
import { anyMove, finish, people, playPig, playWith, setupOf } from '../../../helpers/games.js';

const against = (strategy, [own, other] = [0, 0], name = 'Computer') => ({
  players: [
    { ...people[0], headStart: own },
    { name, strategy, headStart: other },
  ],
});

test.each([
  [
    '6 6 5',
    against('classic', [42, 67]),
    'Roll. You are 25 behind, so roll until you hold 26.',
    'Following the hints, you beat Classic 49% of the time.',
  ],
  [
    '6 6 5 2',
    against('hold:10', [60, 30]),
    'Stand. Standing puts you 49 ahead, so stand once you hold 18.',
    'Following the hints, you beat Mouse 98% of the time.',
  ],
  [
    '6',
    against('hold:17', [88, 90], 'Hal'),
    'Roll. Hal may win next turn, so roll until you can win.',
    'Following the hints, you beat Hal 79% of the time.',
  ],
  [
    '5 5 5 5',
    {},
    'Roll, but it is close. A roll is worth the risk, so roll until you hold 21.',
    'If both play their best, Ada wins 62% of the time.',
  ],
  [
    '2',
    against('hold:1', [97, 0]),
    'Roll. The goal is near, so roll until you can win.',
    'Following the hints, you beat Computer over 99% of the time.',
  ],
  [
    '1',
    against('classic'),
    "It is Classic's turn.",
    'Following the hints, you beat Classic 54% of the time.',
  ],
  ['6', against('classic', [95, 0]), 'Stand. That wins the game.'],
  ['6', { seats: 3 }, 'Roll. There is little to lose yet, so roll until you hold 21.'],
])('after %s (%#) the hint is whole', (script, table, ...lines) => {
  expect(finish(hint(playPig(pig, script, table))).split('\n')).toEqual(lines);
});

test('once the other person has left, the chance is that against their stand-in', () => {
  const left = advance(playPig(pig, ''), { kind: 'leave', member: 1, standIn: 'hold:10' });
  expect(finish(hint(left))).toContain('you beat Computer 73% of the time.');
});

test('in a rated game each hint says how many are left, and one that is free gives no hand away', () => {
  const told = [];
  let now = playPig(pig, '', against('classic'));
  for (const rolls of range(6)) {
    if (rolls > 0) now = advance(now, { kind: 'step', seat: 0, move: 'roll', faces: [2] });
    told.push(finish(hint(now)));
    if (rolls > 0) now = advance(now, { kind: 'hint', seat: 0 });
    expect(finish(hint(now))).toBe(told.at(-1));
  }
  expect(told[0]).toMatch(/^Roll is the only move\.\n/);
  expect(told.map((words) => words.split(/time\.\s?/)[1])).toEqual([
    'Three hints left.',
    'Two hints left.',
    'One hint left.',
    'No free hints left.',
    'From now on, this game does not count for your level or the ladder.',
    '',
  ]);
  expect(told[4]).toContain('you beat Classic');
  expect(finish(hint(now, true))).toMatch(/time\.$/);
});

test.each([null, 'hold:25'])(
  'against %s, a hint is two lines of 79 columns at most, and never certain',
  (strategy) => {
    const players = [
      { name: 'Grandpa Bartholomew', strategy: null },
      { name: 'Great-Aunt Wilhelmina', strategy },
    ];
    const hints = range(30)
      .flatMap((seed) =>
        snapshotsOf(playWith(setupOf(pig, { seed: `${seed}`, players }), anyMove([0]))).slice(
          0,
          -1,
        ),
      )
      .map((now) => finish(hint(now)));
    expect(
      hints.filter((words) => !/^.{1,79}(\n.{1,79})?$/.test(words) || /\b(0|100)%/.test(words)),
    ).toEqual([]);
  },
);

test('the chance is worked out again when only the variant changes', () => {
  const chanceIn = (variant, goal = 30) =>
    /\d+%/.exec(finish(hint(playPig(pig, '', { ...against('hold:5'), goal, variant }))))[0];
  const afresh = (variant) => (chanceIn(variant, 10), chanceIn(variant));
  const variants = ['one-die', 'two-dice', 'big'];
  const expected = variants.map(afresh);
  expect(new Set(expected).size).toBe(3);
  expect(variants.map((variant) => chanceIn(variant))).toEqual(expected);
});
