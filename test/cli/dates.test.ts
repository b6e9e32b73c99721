import { dayOf } from '../../src/cli/dates.js';

test.each([
  [[2027, 0, 2, 0, 1], 'Today'],
  [[2027, 0, 1, 23, 59], 'Yesterday'],
  [[2027, 0, 1, 0, 0], 'Yesterday'],
  [[2026, 11, 31, 23, 59], '31 December 2026'],
  [[2027, 0, 9], '9 January'],
])('just after midnight on 2 January 2027, %j is %s', (time, day) => {
  expect(dayOf(new Date(...time).toISOString(), new Date(2027, 0, 2, 0, 5))).toBe(day);
});
