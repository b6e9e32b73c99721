import { answers, json, run, savedGames } from '../helpers/program.js';
import { askedToRoll, key, openTerminal } from '../helpers/terminal.js';

async function tableOf(names, flags = '--wins 3') {
  const seats = names.map((name) => `--seat ${name}`).join(' ');
  const terminal = openTerminal(`pig ${seats} --goal 2 --seed 42 --pace 0 ${flags}`);
  await terminal.waitFor(askedToRoll());
  return terminal;
}
async function leave(terminal, name, expected) {
  await terminal.answer('p', 'Back');
  await terminal.pick('Somebody leaves', 'Who leaves?');
  await terminal.pick(name, expected);
}
async function join(terminal, name, expected) {
  await terminal.answer('p', 'Back');
  await terminal.pick('Somebody joins', 'Name of player');
  await terminal.answer(`${name}\r`, expected);
}
async function kill(terminal) {
  terminal.signal('SIGKILL');
  await terminal.until(terminal.hasExited);
}

test('the Players menu shows the names in seat order', async () => {
  const terminal = await tableOf(['Ada', 'Bo', 'Cy']);
  await terminal.answer('p', 'Back');
  expect(terminal.screen().slice(terminal.screen().indexOf('What would'))).toMatchInlineSnapshot(`
   What would you like to change?
   ❯ Set player 1 name  Ada
     Set player 2 name  Bo
     Set player 3 name  Cy
     Set number of players
     Somebody joins
     Somebody leaves
     Change the table
     Back
  `);
});

test('a join and a leave in a game survive kill -9, and cost nobody else anything', async () => {
  const terminal = await tableOf(['Ada', 'Lily', 'Grace']);
  await terminal.answer('rs', 'Next game');
  await terminal.answer('jk', '❯ Next game');
  await terminal.afterSilence(key.enter, askedToRoll('Lily'));
  await terminal.afterSilence('r', 'Stand and win');
  await join(terminal, 'Sam', 'Sam joins from the next game.');
  await leave(terminal, 'Ada', /Ada \(left\)[^]*Ada has left/);
  await kill(terminal);
  expect(run('resume', answers('s exit')).stdout).toMatch(
    /Game over: Lily wins[^]*Lily, Grace and Sam\.\nSeed: 42-3\n.*Lily 1, Grace 0, Sam 0\.\nGrace has/,
  );
});

test('between two games they survive too, and the computer keeps the last but one seat', async () => {
  const terminal = await tableOf(['Ada', 'Lily'], '');
  await terminal.answer('rs', 'What next?');
  await leave(terminal, 'Lily', 'Next at the table: Ada 1, Computer 0.');
  await join(terminal, 'Sam', 'Next at the table: Ada 1, Computer 0, Sam 0.');
  await kill(terminal);
  expect(run('resume', 'exit\n').stdout).toMatch(
    /Seed: 42-2\nGame 2\. Wins so far: Ada 1, Computer 0, Sam 0\.\n/,
  );
});

test('before the first step, somebody joins this very game', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await join(terminal, 'Sam', 'Ada 0, Lily 0, Sam 0');
  await terminal.answer('q', '[exit 0]');
  expect(savedGames()).toMatchObject([{ seed: '42', players: ['Ada', 'Lily', 'Sam'] }]);
});

test('a win in the seat of somebody who left counts for nobody', async () => {
  const terminal = await tableOf(['Lily', 'Ada'], '--wins 1 --dice 6,6,6,6');
  await leave(
    terminal,
    'Lily',
    /Lily 0, Ada 0[^]*counts for nobody[^]*Computer 0, Ada 0[^]*Next game/,
  );
  expect(json('stats').players).toMatchObject([{ name: 'Ada', won: 0 }]);
});

test('a new name between two games outlasts an Exit before the first roll', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await terminal.answer('rs', 'What next?');
  await terminal.answer('p', 'Back');
  await terminal.pick('Set player 2 name', 'Name of player 2:');
  await terminal.answer('Lil\r', 'Lil starts game 2');
  await terminal.pick('Next game', askedToRoll('Lil'));
  await terminal.answer('q', '[exit 0]');
  expect(run('resume', 'exit\n').stdout).toContain('Wins so far: Ada 1, Lil 0.');
  expect(savedGames()).toHaveLength(2);
});

test('neither Change the table nor New Game drops a game or a tally without asking', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await terminal.answer('rp', 'Back');
  await terminal.pick('Change the table', 'Leave this game');
  await terminal.pick('No', 'Stand and win');
  await terminal.answer('s', 'What next?');
  await terminal.answer('n', 'Drop the wins so far');
  await terminal.pick('No', 'Next game');
  await join(terminal, 'Sam', 'Next at the table');
  await terminal.answer('n', 'Drop the wins so far');
  await terminal.answer('y', /Seed: 42-2\n.*Ada 0, Lily 0, Sam 0/);
  await terminal.answer('q', '[exit 0]');
  expect(run('resume').stderr).toContain('no unfinished game');
});
