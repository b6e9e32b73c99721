// What is remembered when a player goes to another screen and comes back.
import { answers, run } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

test('setup opens as it was left, although no game was started', async () => {
  const terminal = openWindow('');
  await terminal.follow(['Doubles', 'Players', 'Player 1', 'Change the name'], 'Name of');
  await terminal.answer('Mira\r', 'Who is playing?');
  await terminal.answer(key.escape, /Players +Mira, Player 2/);
  await terminal.answer(key.escape, '❯ Doubles');
  await terminal.pick('Doubles', /Players +Mira, Player 2/);
});

test.each([
  ['History', 'No games yet'],
  ['Statistics', 'No results yet'],
  ['Rules', 'How to play'],
])("after %s, the main menu's pointer is where it was", async (item, shown) => {
  const terminal = openWindow('');
  await terminal.pick(item, shown);
  await terminal.answer(key.escape, `❯ ${item}`);
});

test('after a game, the pointer is on that game', async () => {
  await run('doubles --seed demo', answers('1 D e r exit'));
  const terminal = openWindow('');
  await terminal.pick('Resume Doubles', 'Log in');
  await terminal.answer('1\rD\re\r', askedToRoll());
  await terminal.answer(key.escape, '❯ Doubles');
});

test('Rename a person stays with the person whose card is open', async () => {
  await run('pig --seat Mira --seat Olek --goal 2 --dice 6', answers('r s'));
  const terminal = openWindow('');
  await terminal.pick('Statistics', "Mira's");
  await terminal.answer(key.right, "Olek's");
  await terminal.answer('r', '❯ Olek');
  await terminal.answer(key.escape, "Olek's");
  await terminal.answer('r', '❯ Olek');
  await terminal.answer(key.enter, 'New name');
  await terminal.answer('Ola\r', 'is now called');
  await terminal.answer(key.escape, "Ola's");
});
