// Rename a person, in Statistics.
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  answers,
  fixture,
  json,
  run,
  sandbox,
  savedFiles,
  start,
  write,
} from '../../helpers/program.js';
import { disk } from '../../helpers/disk.js';
import { askedToRoll, key } from '../../helpers/screen.js';
import { openShell } from '../../helpers/terminal.js';
import { openWindow } from '../../helpers/window.js';

const play = (one, other) =>
  run(`pig --seat ${one} --seat ${other} --goal 2 --dice 6`, answers('r s'));
const history = async () => (await json('history')).map(({ id, players }) => `${id}: ${players}`);

async function rename(terminal, from, to, expected) {
  await terminal.pick('Statistics', 'r Rename a person');
  await terminal.answer('r', 'Whose name');
  await terminal.pick(from, `New name for ${from}`);
  await terminal.answer(`${to}\r`, expected);
}

test('two people become one, in the saved games and in setup, and History keeps its order', async () => {
  for (const names of ['Dda Lily', 'Dad Lily', 'Dda Dad', 'Lily dda', 'Bo Cy'])
    await play(...names.split(' '));
  const setup = openWindow('pig --player1 Dda');
  await setup.pick('Start', askedToRoll());
  // Files that were saved in one instant have an order too.
  for (const file of savedFiles()) utimesSync(file, 1000.0000015, 1000.0000015);
  const before = await history();

  const terminal = openWindow('');
  await rename(
    terminal,
    /\bdda\b/i.exec(before.join())[0],
    'Dad',
    /has 3 finished games and Dad has 2 finished games\. Make them one/,
  );
  await terminal.pick(
    'Yes',
    /Partly done[^]*now called Dad in 2 of 3 games\.\s+The old name stays in game \w+, because another seat\s+is called Dad there/,
  );
  expect(await history()).toEqual(
    before.map((game) => (game.includes('Dad') ? game : game.replace(/\bdda\b/i, 'Dad'))),
  );
  await terminal.answer(key.escape, 'Everybody');
  await terminal.waitFor(/Dad's[^]*Won +\d of 4/);
  await openWindow('pig').waitFor(/Players +Dad, Computer/);
});

test('No leaves two people as they are', async () => {
  await play('Dda', 'Lily');
  await play('Dad', 'Lily');
  const before = await history();
  const terminal = openWindow('');
  await rename(terminal, 'Dda', 'Dad', 'Make them one');
  await terminal.pick('No', 'Rename a person');
  expect(await history()).toEqual(before);
});

test('the name changes wherever a record has it, and a copy with the old name is still the same game', async () => {
  mkdirSync(sandbox.home);
  const copyTo = (name) => copyFileSync(fixture('pig-coming-back', 4), join(sandbox.home, name));
  copyTo('a.jsonl');
  const terminal = openWindow('');
  await rename(terminal, 'Ben', 'Benny', 'is now called Benny');
  await terminal.answer(key.escape, 'Rename a person');
  await terminal.answer(key.escape, 'Watch a demo');
  await rename(terminal, 'Sam', 'Sue', 'is now called Sue');
  copyTo('a (1).jsonl');
  expect(await history()).toEqual(['a: Ada,Lily,Computer']);
  expect((await run('resume', 'exit\n')).stdout).toContain('Ada 1, Lily 1, Benny 2, Sue 0');
});

test('on a full disk every record stays as it was, and the cause is named', async () => {
  mkdirSync(sandbox.home);
  const text = readFileSync(fixture('pig-finished'), 'utf8');
  write('home/a.jsonl', text);
  const terminal = openShell(['-c', 'ulimit -f 1; rollstand; read']);
  await rename(terminal, 'Zoë', 'Zoe', 'Cannot change game a: file too large. Nothing is lost');
  expect(
    savedFiles()
      .filter((file) => /a\.jsonl/.test(file))
      .map((file) => readFileSync(file, 'utf8')),
  ).toEqual([text]);
});

test('a computer of the same name keeps it', async () => {
  await play('Hal', 'Lily');
  await run('pig --seat Ada --seat Hal=mouse --goal 2 --dice 6', answers('r s'));
  await rename(openWindow(''), 'Hal', 'Harold', 'is now called Harold');
  expect((await json('history')).map(({ players }) => `${players}`)).toEqual([
    'Ada,Hal',
    'Harold,Lily',
  ]);
});

test('a game that is open in another window keeps the new name, and goes on in its own file', async () => {
  const open = start('pig --seat Adda --seat Ben --seed demo');
  open.type('r');
  await open.waitFor('rolls a 5');
  await rename(openWindow(''), 'Adda', 'Ada', 'now called Ada');
  open.type('r hint s exit');
  expect((await open.ended).stderr).toMatch(/^The game is saved/);
  expect(await json('history')).toMatchObject([{ players: ['Ada', 'Ben'], scores: [10, 0] }]);
  expect(
    readFileSync(
      savedFiles().find((file) => file.endsWith('.jsonl')),
      'utf8',
    ).match(/hint/g),
  ).toHaveLength(1);
});

test('a game of Ada against ada is left alone, and games are counted as in Statistics', async () => {
  await play('Ada', 'ada');
  await play('Ada', 'Lily');
  await run('pig --seat Ada --seat Lily', answers('r exit'));
  const terminal = openWindow('');
  await terminal.pick('Statistics', /^Won +1 of 1$/m);
  await terminal.answer('r', /Ada +1 finished game$/m);
  await terminal.pick('Ada', 'New name for Ada');
  await terminal.answer('Eve\r', /stays in game \w+, because two seats are\s+called Ada there\./);
  expect((await json('history')).map(({ players }) => `${players}`)).toEqual([
    'Eve,Lily',
    'Eve,Lily',
    'Ada,ada',
  ]);
});

test('a saved game that is a symbolic link stays one, and the file behind it gets the new name', async () => {
  await play('Dda', 'Lily');
  const [link, target] = [savedFiles()[0], join(sandbox.folder, 'elsewhere.jsonl')];
  renameSync(link, target);
  symlinkSync(target, link);
  await rename(openWindow(''), 'Dda', 'Dad', 'Dda is now called Dad.');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readFileSync(target, 'utf8')).toContain('"name":"Dad"');
});

test.each([
  ['a computer has that name', 'Computer', undefined, 'another seat'],
  ['the disk is read-only', 'Ada', 'read-only', 'Cannot change'],
])('if %s, the first line says that nothing has changed', async (_, name, fault, reason) => {
  await run('pig --seed demo', answers('r exit'));
  disk.fault = fault;
  const terminal = openWindow('');
  await rename(terminal, 'Player 1', name, /Nothing has changed[^]*Player 1 keeps that name/);
  expect(terminal.screen()).toContain(reason);
  expect(await history()).toEqual([expect.stringContaining('Player 1,Computer')]);
});
