import { mkdirSync, readFileSync } from 'node:fs';
import { answers, fixture, json, run, sandbox, savedGames, write } from '../helpers/program.js';
import { askedToRoll } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

async function tableOf(names, flags = '--wins 3') {
  const seats = names.map((name) => `--seat ${name}`).join(' ');
  const terminal = openWindow(`pig ${seats} --goal 2 --seed 42 --pace 0 ${flags}`);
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
  await terminal.pick('Somebody joins', /Name of player|Who joins/);
  if (terminal.screen().includes('Who joins'))
    await terminal.pick('Somebody new', 'Name of player');
  await terminal.answer(`${name}\r`, expected);
}
async function comeBack(terminal, name, expected) {
  await terminal.answer('p', 'Back');
  await terminal.pick('Somebody joins', 'Somebody new');
  await terminal.pick(name, expected);
}

test('the Players menu shows the names in seat order', async () => {
  const terminal = await tableOf(['Ada', 'Bo', 'Cy']);
  await terminal.answer('p', 'Back');
  expect(terminal.screen().slice(terminal.screen().indexOf('What would'))).toMatchInlineSnapshot(`
   What would you like to change?
   ❯ Set player 1 name      Ada: play goes on
     Set player 2 name      Bo: play goes on
     Set player 3 name      Cy: play goes on
     Set number of players  Starts afresh
     Somebody joins         Play goes on
     Somebody leaves        Play goes on
     Change the table       Starts afresh
     Back
  `);
});

test('a join and a leave in a game survive kill -9, and cost nobody else anything', async () => {
  const terminal = await tableOf(['Ada', 'Lily', 'Grace']);
  await terminal.answer('rs', 'Next game');
  await terminal.pick('Next game', askedToRoll('Lily'));
  await terminal.afterSilence('r', 'Stand and win');
  await join(terminal, 'Sam', 'Sam joins from the next game.');
  await leave(terminal, 'Ada', /Computer \(for Ada\)[^]*Ada has left/);
  terminal.kill();
  expect((await run('resume', answers('s exit'))).stdout).toMatch(
    /Game over: Lily wins[^]*Lily, Grace and Sam\.\nSeed: 42-3\n.*Lily 1, Grace 0, Sam 0\.\nGrace has/,
  );
});

test('between two games they survive too, and the computer keeps the last but one seat', async () => {
  const terminal = await tableOf(['Ada', 'Lily'], '');
  await terminal.answer('rs', 'What next?');
  await leave(terminal, 'Lily', 'Next at the table: Ada 1, Computer 0.');
  await join(terminal, 'Sam', 'Next at the table: Ada 1, Computer 0, Sam 0.');
  terminal.kill();
  expect((await run('resume', 'exit\n')).stdout).toMatch(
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
  expect((await json('stats')).players).toMatchObject([{ name: 'Ada', won: 0 }]);
});

test('a new name between two games outlasts an Exit before the first roll', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await terminal.answer('rs', 'What next?');
  await terminal.answer('p', 'Back');
  await terminal.pick('Set player 2 name', 'Name of player 2:');
  await terminal.answer('Lil\r', 'Lil starts game 2');
  await terminal.pick('Next game', askedToRoll('Lil'));
  await terminal.answer('q', '[exit 0]');
  expect((await run('resume', 'exit\n')).stdout).toContain('Wins so far: Ada 1, Lil 0.');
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
  expect((await run('resume', 'exit\n')).stdout).toContain('Wins so far: Ada 0, Lily 0, Sam 0.');
});

test('somebody who comes back has their win and their head start, even after an Exit', async () => {
  const first = await tableOf(['Ada', 'Ben', 'Cy'], '--wins 3 --scores 0,1,0 --first 2');
  await first.answer('rs', 'What next?');
  await leave(first, 'Ben', 'Next at the table: Ada 0, Cy 0.');
  await first.answer('q', '[exit 0]');
  const second = openWindow('resume --pace 0');
  await second.waitFor(askedToRoll('Cy'));
  await comeBack(second, 'Ben', /Ada 0, Cy 0, Ben 1[^]*Ben .*head start 1/);
});

test("back in the same game, a person wins in their own seat, and is not blamed for the computer's moves", async () => {
  // Classic rolls on with a win in hand, and busts.
  const terminal = await tableOf(['Ada', 'Ben'], '--wins 3 --dice 1,6,1,1,6');
  await leave(terminal, 'Ben', 'for Ben');
  await terminal.afterSilence('r', /last turn: lost 6[^]*Ada: Roll/);
  await comeBack(terminal, 'Ben', 'Ben is back, and plays on.');
  await terminal.afterSilence('r', askedToRoll('Ben'));
  await terminal.afterSilence('rs', /Ada 0, Ben 1[^]*Game over: Ben wins/);
  expect((await run('review')).stdout).toContain('Ben got 1 of 1 choice right');
});

test('a saved game that was won in the seat of somebody who left is a win for the computer', async () => {
  mkdirSync(sandbox.home);
  write('home/a.jsonl', readFileSync(fixture('pig-coming-and-going', 3)));
  expect((await run('replay a')).lastLine).toBe('Game over: Computer wins with 24 points.');
  expect((await run('history')).stdout).toContain('Computer won');
  expect((await run('history --csv')).stdout).toContain(',2,Computer,classic,24,,1');
  expect(await json('history')).toMatchObject([
    { players: ['Ada', 'Computer', 'Grace'], winner: 2 },
  ]);
});

test('between two games, a head start can be mended and the tally stays, but another goal asks', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await terminal.answer('rs', 'What next?');
  await terminal.answer('p', 'Back');
  await terminal.pick('Change the table', 'Defaults');
  await terminal.pick('Head starts', 'By hand');
  await terminal.pick('By hand', 'Who gets');
  await terminal.pick('Lily', 'Lily starts on:');
  await terminal.answer('1\r', 'starts on 1');
  await terminal.pick('Done', 'Defaults');
  await terminal.pick('Start', /42-2\n.*Ada 1, Lily 0[^]*❯ Lily .*head start 1/);
  await terminal.afterSilence('rs', 'What next?');
  await terminal.answer('p', 'Back');
  await terminal.pick('Change the table', 'Defaults');
  await terminal.pick('Goal', 'Another number');
  await terminal.pick('30', /Goal +30/);
  await terminal.pick('Start', 'Drop the wins');
  await terminal.pick('Yes', /first to 30.*\n.*Ada 0, Lily 0/);
});

test('somebody who waits to join can be renamed, and can leave', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await terminal.answer('r', 'Stand and win');
  await join(terminal, 'Cu', 'Cu joins');
  await join(terminal, 'Oops', 'Oops joins');
  await leave(terminal, 'Oops', 'Oops has left.');
  await terminal.answer('p', 'Back');
  await terminal.pick('Set player 3 name', 'Name of player 3:');
  await terminal.answer('Cy\r', 'Stand and win');
  await terminal.answer('s', 'Next at the table: Ada 1, Lily 0, Cy 0.');
});

test('after a join and a resume, New Game gives the start back to the first starter', async () => {
  await run('pig --seat Ada --seat Bob --wins 5 --goal 2 --seed 42', answers('r s r s exit'));
  const terminal = openWindow('resume --pace 0');
  await terminal.waitFor(askedToRoll('Ada'));
  await join(terminal, 'Cy', 'Ada 1, Bob 1, Cy 0');
  await terminal.answer('q', '[exit 0]');
  expect((await run('resume', answers('new exit'))).stdout).toMatch(
    /Game 1 of .*\nAda has 0 banked/,
  );
});

test('before any move, a newcomer takes the place of somebody who has just left', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await leave(terminal, 'Lily', 'for Lily');
  await join(terminal, 'Sam', /Seed: 42\n.*Ada 0, Sam 0\n/);
});

test('a join outlasts New Game and Exit', async () => {
  const terminal = await tableOf(['Ada', 'Lily'], '');
  await terminal.answer('r', 'Stand and win');
  await join(terminal, 'Cy', 'Cy joins');
  await terminal.answer('ny', 'Seed: 42-2');
  await terminal.answer('q', '[exit 0]');
  expect((await run('resume', 'exit\n')).stdout).toContain('Ada, Lily and Cy.\nSeed: 42-2');
});

test("a computer that takes a person's seat has neither their name nor their head start", async () => {
  await run('pig --seat Dad --seat Lily --scores 0,35', answers('players 3 1 r exit'));
  expect(savedGames()).toMatchObject([{ players: ['Dad', 'Computer'], startScores: [0, 0] }]);
});

test('a terminal asks for another name than ada, and a game of Ada against ada counts for neither', async () => {
  const terminal = await tableOf(['Ada', 'Lily']);
  await join(terminal, 'ada', 'Ada is already at the table');
  await run(
    `pig --seat Ada --seat Bo --dice ${Array(17).fill(6)}`,
    answers(`players 2 ada ${'r '.repeat(17)}s`),
  );
  expect(await json('stats')).toMatchObject({ games: 1, players: [] });
  expect((await json('practice')).positions.filter(({ from }) => from)).toEqual([]);
});

test('a hint is recorded once for a choice, and not where there is none', async () => {
  await run('pig --seed demo --record game.jsonl', answers('h r h h r exit'));
  const kinds = readFileSync(`${sandbox.folder}/game.jsonl`, 'utf8').match(/"hint"|"roll"/g);
  expect(kinds).toEqual(['"roll"', '"hint"', '"roll"']);
});

test('a newcomer with the name of somebody who is away is that person', async () => {
  const terminal = await tableOf(['Ada', 'Ben', 'Cy']);
  await terminal.answer('rs', 'What next?');
  await leave(terminal, 'Ada', 'Next at the table: Ben 0, Cy 0.');
  await join(terminal, 'ada', 'Next at the table: Ben 0, Cy 0, Ada 1.');
});
