import { range } from '../../../src/common/index.js';
import {
  advance,
  beginGame,
  isAway,
  nextGame,
  playersAt,
  playersWithTitles,
  seatForNextGame,
  tableAfter,
  withChange,
  withStarterInRange,
} from '../../../src/engine/index.js';
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { people, playPig, setupOf } from '../../helpers/games.js';

const leaves = (member) => ({ kind: 'leave', member, standIn: 'classic' });
const returns = (member) => ({ kind: 'return', member });
const joins = { kind: 'join', name: 'Sam' };

/** Each seat with its wins, and > before the starter. Those who are away follow in brackets. */
const told = (table) =>
  [
    ...playersAt(table).map(
      ({ name, wins }, seat) =>
        `${seat === withStarterInRange(table).first ? '>' : ''}${name} ${wins}`,
    ),
    ...table.members.filter(isAway).map(({ name, wins }) => `(${name} ${wins})`),
  ].join(', ');

test.each([
  [3, 0, [], 'Ada 1, >Bob 0, Cy 0'],
  [3, 0, [leaves(1)], 'Ada 1, >Cy 0, (Bob 0)'],
  [3, 0, [leaves(0)], '>Bob 0, Cy 0, (Ada 1)'],
  [3, 1, [leaves(2)], '>Ada 0, Bob 1, (Cy 0)'],
  [3, 2, [leaves(0)], '>Bob 0, Cy 1, (Ada 0)'],
  [2, 1, [joins], 'Ada 0, Bob 1, >Sam 0'],
  [2, 0, [leaves(0)], 'Computer 0, >Bob 0, (Ada 1)'],
  [2, 0, [leaves(0), joins], 'Computer 0, >Bob 0, Sam 0, (Ada 1)'],
  [2, 0, [leaves(0), returns(2)], '>Bob 0, Ada 1'],
  [3, 0, [leaves(0), returns(2)], '>Bob 0, Cy 0, Ada 1'],
])(
  'of %i seats, seat %i starts and wins, and after %j the next table is %s',
  (seats, first, changes, expected) => {
    const after = tableAfter(playPig(pig, '6 s', { goal: 5, seats, first }));
    const changed = changes.reduce(
      (table, change) => seatForNextGame(withChange(table, change)),
      after,
    );
    expect(told(changed)).toBe(expected);
  },
);

test.each([
  [[leaves(0)], 'Computer', 'Computer 0, >Bob 0, (Ada 0)'],
  [[joins, leaves(0)], 'Computer', '>Bob 0, Sam 0, (Ada 0)'],
  [[leaves(0), returns(0)], 'Ada', 'Ada 1, >Bob 0'],
  [[joins, { kind: 'rename', member: 2, name: 'Sue' }], 'Ada', 'Ada 1, >Bob 0, Sue 0'],
  [[joins, leaves(2)], 'Ada', 'Ada 1, >Bob 0, (Sam 0)'],
  [
    [leaves(0), { kind: 'rename', member: 1, name: 'Computer' }],
    'Computer 1',
    'Computer 1 0, >Computer 0, (Ada 0)',
  ],
])('after %j in a game, %s wins it, and the next table is %s', (changes, winner, expected) => {
  const entries = [...changes, { kind: 'step', seat: 0, move: 'stand', faces: [] }];
  const finished = entries.reduce(advance, playPig(pig, '6', { goal: 5 }));
  expect([finished.players[0].name, told(tableAfter(finished))]).toEqual([winner, expected]);
});

test.each([
  [returns(2), '>Bob 0, Ada 0'],
  [joins, '>Bob 0, Sam 0, (Ada 0)'],
])("in Doubles, the computer in Ada's seat makes way for %j", (change, expected) => {
  const without = seatForNextGame(
    withChange(setupOf(doubles), { kind: 'leave', member: 0, standIn: 'roll' }),
  );
  expect(told(seatForNextGame(withChange(without, change)))).toBe(expected);
});

test.each([
  [setupOf(pig), [leaves(0), leaves(1)], 'not the last'],
  [setupOf(pig), [returns(0)], 'Only somebody who is away'],
  [setupOf(pig, { seats: 6 }), [joins], 'full'],
  [setupOf(pig, { seats: 6 }), [leaves(0), joins, returns(0)], 'full'],
  [setupOf(pig), [leaves(0), { kind: 'join', name: 'Ada' }, returns(0)], 'would be called Ada'],
  [setupOf(doubles), [joins], 'full'],
])('a change that cannot be made (%#) is refused', (setup, changes, reason) => {
  expect(() => changes.reduce(advance, beginGame(setup))).toThrow(reason);
});

const lily = { name: 'Lily', strategy: null, headStart: 35 };

test.each([
  [{ kind: 'set-people', people: 1, opponent: 'classic' }, 'Ada 0, Computer 0'],
  [{ kind: 'set-people', people: 3, opponent: 'classic' }, 'Ada 0, Lily 35, Player 3 0'],
  [{ kind: 'set-strategy', seat: 1, strategy: 'classic' }, 'Ada 0, Computer 0'],
  [{ kind: 'move-seat', seat: 1, to: 0 }, 'Lily 35, Ada 0'],
  [{ kind: 'add-seat', seat: 1, strategy: null }, 'Ada 0, Player 2 0, Lily 35'],
])('after %j, the head starts are %s', (change, expected) => {
  const { members } = withChange(setupOf(pig, { players: [people[0], lily] }), change);
  expect(members.map(({ name, headStart }) => `${name} ${headStart}`).join(', ')).toBe(expected);
});

test.each([
  [0, 'Player 1 0, >Player 2 0'],
  [1, 'Player 2 0, >Player 1 1'],
])('with %i wins for Player 1, moving down gives %s', (wins, expected) => {
  const players = [wins, 0].map((wins, seat) => ({
    name: `Player ${seat + 1}`,
    strategy: null,
    wins,
  }));
  expect(told(withChange(setupOf(pig, { players }), { kind: 'move-seat', seat: 0, to: 1 }))).toBe(
    expected,
  );
});

test('a computer goes by its title, unless somebody else at the table has that too', () => {
  const namesBeside = (name) => {
    const players = [
      { name, strategy: null },
      { name: 'Computer', strategy: 'hold:10' },
    ];
    return playersWithTitles(beginGame(setupOf(pig, { players }))).map(({ name }) => name);
  };
  expect([namesBeside('Ada'), namesBeside('mouse')]).toEqual([
    ['Ada', 'Mouse'],
    ['mouse', 'Computer'],
  ]);
});

test.each([
  [{ kind: 'move-seat', seat: 1, to: 2 }, 'Bob'],
  [{ kind: 'move-seat', seat: 0, to: 2 }, 'Bob'],
  [{ kind: 'add-seat', seat: 0, strategy: null }, 'Bob'],
  [{ kind: 'remove-seat', seat: 0 }, 'Bob'],
  [{ kind: 'remove-seat', seat: 1 }, 'Ada'],
])('in a series that Bob started, after %j the one who started it is %s', (change, name) => {
  const table = { ...setupOf(pig, { seats: 3, first: 2 }), firstInSeries: 1 };
  const { members, first, firstInSeries } = withChange(table, change);
  expect([members[first].name, members[firstInSeries].name]).toEqual(['Cy', name]);
});

test('a rematch after a series is won begins a new one, which the next seat starts', () => {
  const series = { startedAt: 'then', seed: 'demo', game: 1 };
  const won = playPig(pig, '6 s', { goal: 5, wins: 1, series });
  const next = nextGame(won, tableAfter(won), {
    seed: 'demo-2',
    firstSeed: 'demo',
    startedAt: 'now',
  });
  expect([told(next), next.firstInSeries, next.series]).toEqual([
    'Ada 0, >Bob 0',
    1,
    { startedAt: 'now', seed: 'demo', game: 1 },
  ]);
});

test('a table knows a hundred people at most, counting those who are away', () => {
  const visit = (table, member) =>
    [{ kind: 'join', name: `Guest ${member}` }, leaves(member)].reduce(withChange, table);
  const crowded = range(100).slice(2).reduce(visit, setupOf(pig));
  expect(() => withChange(crowded, joins)).toThrow('100 people at most');
});
