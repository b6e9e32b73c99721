import { range } from '../../../src/common/index.js';
import { advance } from '../../../src/engine/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { isRatedFor } from '../../../src/games/pig/rated.js';
import { seededFacesOf } from '../../../src/progress/parts.js';
import { playPig } from '../../helpers/games.js';

const six = { kind: 'step', seat: 0, move: 'roll', faces: [6] };
const hint = { kind: 'hint', seat: 0 };
const leaves = (member) => ({ kind: 'leave', member, standIn: 'classic' });
const returns = (member) => ({ kind: 'return', member });

/** Ada throws a six, then come these entries, and then she throws sixes until she has won. */
const gameWith = (entries) =>
  [
    six,
    ...entries,
    ...range(16).map(() => six),
    { kind: 'step', seat: 0, move: 'stand', faces: [] },
  ].reduce(advance, playPig(pig, ''));

test.each([
  ['nothing else', [], [true, true]],
  ['three hints', [hint, six, hint, six, hint], [true, true]],
  ['four hints for one choice', [hint, hint, hint, hint], [true, true]],
  ['hints for four choices', [hint, six, hint, six, hint, six, hint], [false, true]],
  ['somebody who left and came back', [leaves(1), returns(1)], [false, false]],
  ['a newcomer who left before playing', [{ kind: 'join', name: 'Cy' }, leaves(2)], [true, true]],
  ['one name in both seats', [{ kind: 'rename', member: 1, name: 'ADA' }], [false, false]],
])('a game with %s is rated only for those who earned it', (_, entries, expected) => {
  expect([0, 1].map((seat) => isRatedFor(gameWith(entries), seat))).toEqual(expected);
});

test("what a stand-in threw is not among the person's faces", () => {
  const game = gameWith([leaves(0), { ...six, faces: [2] }, returns(0)]);
  expect(seededFacesOf(game, 0)).toEqual(Array(17).fill(6));
});
