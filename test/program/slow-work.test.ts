import { range } from '../../src/common/index.js';
import { pig } from '../../src/games/pig/index.js';
import * as record from '../../src/storage/record.js';
import { playPig } from '../helpers/games.js';
import { saveHistory } from '../helpers/history.js';
import { key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

describe('while Statistics works through the saved games', () => {
  /** Makes each game take a second to read, and presses the keys during the third. */
  async function openSlowly(args, keys) {
    saveHistory(range(20).map(() => playPig(pig, '6 s', { goal: 5 })));
    const terminal = openWindow(args);
    await terminal.waitFor('Statistics');
    const { parseRecord } = record;
    const reads = jest.spyOn(record, 'parseRecord').mockImplementation((...given) => {
      terminal.skip(1000);
      if (reads.mock.calls.length === 3) terminal.press(keys);
      return parseRecord(...given);
    });
    return { terminal, reads: reads.mock.calls };
  }

  afterEach(() => jest.restoreAllMocks());

  test.each([
    ['', 'q', /exit 0/],
    ['', key.escape, /Working[^]*What would you like to do/],
    ['--plain', 'back\r', /Statistics\.[^]*Statistics\./],
  ])('with the flags "%s", %j acts at once', async (args, keys, shown) => {
    const { terminal, reads } = await openSlowly(args, keys);
    if (args) terminal.press('statistics\r');
    else await terminal.pick('Statistics', '');
    await terminal.until(() => shown.test(terminal.raw()));
    expect(terminal.raw()).not.toContain('Rename a person');
    expect(reads.length).toBeGreaterThan(2);
  });

  test('Rename a person reads no game again unless it changes one', async () => {
    const { terminal, reads } = await openSlowly('', '');
    await terminal.pick('Statistics', 'Rename a person');
    const { length } = reads;
    await terminal.answer('r', 'Whose name');
    await terminal.answer(key.escape, 'Rename a person');
    expect([length, reads.length]).toEqual([20, 20]);
  });
});
