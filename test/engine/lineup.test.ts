import { advance, begin, lineupAfter, starterOf, withChange } from '../../src/engine/index.js';
import { doubles } from '../../src/games/doubles/index.js';
import { pig } from '../../src/games/pig/index.js';
import { playPig, setupOf } from '../helpers/games.js';

const leaves = (seat) => ({ seat, leavesTo: 'classic' });
const told = (lineup) =>
  lineup.table.players
    .map(
      ({ name }, seat) => `${seat === starterOf(lineup) ? '>' : ''}${name} ${lineup.tally[seat]}`,
    )
    .join(', ');

test.each([
  [3, 0, [], 'Ada 1, >Bob 0, Cy 0'],
  [3, 0, [leaves(1)], 'Ada 1, >Cy 0'],
  [3, 0, [leaves(0)], '>Bob 0, Cy 0'],
  [3, 1, [leaves(2)], '>Ada 0, Bob 1'],
  [3, 2, [leaves(0)], '>Bob 0, Cy 1'],
  [2, 1, [{ joins: 'Sam' }], 'Ada 0, Bob 1, >Sam 0'],
  [2, 0, [leaves(0)], 'Computer 0, >Bob 0'],
])(
  'of %i seats, seat %i starts and wins, and after %j the next table is %s',
  (seats, first, changes, table) => {
    const finished = playPig(pig, '6 s', { goal: 5, seats, first });
    expect(told(changes.reduce(withChange, lineupAfter(finished, 0)))).toBe(table);
  },
);

test('a win after leaving counts for nobody, and somebody who joined spares the computer the seat', () => {
  const entries = [
    { seat: 0, move: 'roll', faces: [6] },
    { joins: 'Sam' },
    leaves(0),
    { seat: 0, move: 'stand', faces: [] },
  ];
  const finished = entries.reduce(advance, begin(setupOf(pig, { goal: 5 })));
  expect(told(lineupAfter(finished, 0))).toBe('>Bob 0, Sam 0');
});

test('the last person cannot leave, and nobody joins a full table', () => {
  expect(() => [leaves(0), leaves(1)].reduce(advance, begin(setupOf(pig)))).toThrow('not the last');
  for (const setup of [setupOf(pig, { seats: 6 }), setupOf(doubles)])
    expect(() => advance(begin(setup), { joins: 'Sam' })).toThrow('full');
});
