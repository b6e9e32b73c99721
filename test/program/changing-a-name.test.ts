import { answers, run } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

async function afterOneRoll(flags = '') {
  const terminal = openWindow(`pig -y --dice 6,5,4 ${flags}`);
  await terminal.waitFor(askedToRoll());
  await terminal.answer('r', 'Stand, bank 6');
  return terminal;
}

describe('a change of name', () => {
  const warning = 'Earlier games keep the name Tomm. You can change that in Statistics.';
  const table = '--seat Tomm --seat Bob --goal 10';
  async function rename(terminal, expected) {
    await terminal.afterSilence('p', 'Set player 1 name');
    await terminal.answer(key.enter, 'Name of player 1');
    await terminal.answer('Tom\r', expected);
  }

  test('says that earlier games keep the old one', async () => {
    await run(`pig ${table} --dice 6,6`, answers('r r s'));
    await rename(await afterOneRoll(table), warning);
  });

  test('says so of the game that has just ended', async () => {
    const terminal = await afterOneRoll(`${table} --pace 0`);
    await terminal.answer('rs', 'What next?');
    await rename(terminal, warning);
  });

  test('says nothing if there is no earlier game', async () => {
    const terminal = await afterOneRoll(table);
    await rename(terminal, askedToRoll('Tom'));
    expect(terminal.screen()).not.toContain('Earlier');
  });
});
