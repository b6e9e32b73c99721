// The ways from a game to the main menu, and back.
import { join } from 'node:path';
import { readRecord } from '../../src/storage/files.js';
import { answers, run, sandbox } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

const mainMenu = 'What would you like to do?';

async function afterOneRoll(flags = '') {
  const terminal = openWindow(`pig -y --dice 6,5,4 ${flags}`);
  await terminal.waitFor(askedToRoll());
  await terminal.answer('r', 'Stand, bank 6');
  return terminal;
}

test('Esc first clears a hint, then leads to the main menu, and Resume goes on', async () => {
  const terminal = await afterOneRoll();
  await terminal.answer('h', 'you beat Classic');
  terminal.press(key.escape);
  await terminal.until(() => !terminal.screen().includes('you beat Classic'));
  expect(terminal.screen()).toContain('Esc Menu');
  await terminal.answer(key.escape, mainMenu);
  await terminal.pick('Resume Pig', 'Stand, bank 6');
  await terminal.answer('r', 'Stand, bank 11');
});

test("Esc works in the computer's turn", async () => {
  const terminal = await afterOneRoll('--pace 60');
  await terminal.answer('s', 'f Finish turn');
  await terminal.answer(key.escape, /Resume Pig +Player 1 has 6/);
});

test('Esc asks first if moves would be lost, and only then', async () => {
  const terminal = await afterOneRoll('--no-save');
  await terminal.answer(key.escape, 'This game is not saved.');
  await terminal.answer('n', 'Stand, bank 6');
  await terminal.answer(key.escape, 'This game is not saved.');
  await terminal.answer('y', mainMenu);
  await terminal.follow(['Pig', 'Start'], askedToRoll());
  await terminal.answer(key.escape, mainMenu);
});

test('Esc and Main menu ask before they drop a series that is not saved, and Exit does not', async () => {
  const terminal = openWindow('pig --goal 10 --seed demo --seat Ada --seat Bo --wins 2 --no-save');
  await terminal.waitFor(askedToRoll());
  await terminal.answer('rrs', 'What next?');
  await terminal.answer(key.escape, 'This series is not saved.');
  await terminal.answer('n', 'What next?');
  await terminal.pick('Main menu', 'This series is not saved.');
  await terminal.answer('n', 'What next?');
  await terminal.pick('Exit', '[exit 0]');
});

test('back does the same for a screen reader, and is still no answer on a pipe', async () => {
  const terminal = openWindow('pig -y --plain --dice 6');
  await terminal.answer('r\rback\r', 'Resume Pig');
  await openWindow('pig -y --plain --dice 6 --pace 60').answer('r\rs\rback\r', mainMenu);
  expect((await run('pig', answers('back exit'))).stdout).toContain('That is not an answer here.');
});

test("Resume keeps setup's Hints and Speed, in this run and in the next, but not for a script", async () => {
  const terminal = openWindow('pig --dice 6,6,6,6,6');
  await terminal.follow(['Hints', 'Speed', 'Instant'], /Speed +Instant/);
  await terminal.pick('Start', askedToRoll());
  await terminal.answer('r', 'Stand, bank 6');
  await terminal.answer(key.escape, mainMenu);
  await terminal.pick('Resume Pig', 'Following the hints');
  await terminal.answer('q', '[exit 0]');
  expect((await run('resume', answers('exit'))).stdout).not.toContain('hints');

  const later = openWindow('resume');
  await later.waitFor('Following the hints');
  await later.answer('s', /last turn: \+24/);
  expect(later.raw()).not.toContain('throws the die');
});

test('a game that began without setup is resumed in the same run as it was played', async () => {
  const earlier = openWindow('pig');
  await earlier.follow(['Hints', 'Start'], askedToRoll());
  await earlier.answer('q', '[exit 0]');
  const terminal = await afterOneRoll();
  await terminal.answer(key.escape, mainMenu);
  await terminal.pick('Resume Pig', askedToRoll());
  expect(terminal.screen()).not.toContain('hints');
});

test('--record goes on when its game is resumed in the same run', async () => {
  const file = join(sandbox.folder, 'game.jsonl');
  const terminal = await afterOneRoll(`--record ${file}`);
  await terminal.answer(key.escape, mainMenu);
  await terminal.pick('Resume Pig', 'Stand, bank 6');
  await terminal.answer('r', 'Stand, bank 11');
  expect(readRecord(file).snapshot.steps).toBe(2);
});

test('the main menu has a Resume for each game that has something to go on with', async () => {
  await run('pig --seat Ada --seat Bob --wins 2 --goal 5 --dice 6', answers('r s exit'));
  await run('doubles --seed demo --dice 1,2', answers('1 D e r exit'));
  const terminal = openWindow('');
  await terminal.waitFor(/Resume Pig +Ada with 1 win.*\n +Resume Doubles +Player 1 has 3/);
  await terminal.pick('Resume Pig', 'Series to 2 wins: Ada 1, Bob 0');
});
