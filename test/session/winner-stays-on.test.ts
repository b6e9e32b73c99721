import { withChange } from '../../src/engine/index.js';
import { doubles } from '../../src/games/doubles/index.js';
import { WaitingLine, withWaiting } from '../../src/session/winner-stays-on.js';
import { setupOf } from '../helpers/games.js';
import { answers, json, run } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

const mainMenu = 'What would you like to do?';

async function logIn(terminal) {
  for (let character = 1; character <= 3; character++) {
    await terminal.waitFor(new RegExp(`Character ${character} of 3[^]*position \\d+:`));
    const position = /position (\d+):/.exec(terminal.screen())[1];
    terminal.press(`${'21DiceGame21'[position - 1]}\r`);
  }
  await terminal.waitFor(askedToRoll());
}

/** Sets Pig up for these people, and leaves it for the setup of Doubles. */
async function comeFromPig(names) {
  const terminal = openWindow('--seed stay --pace 0', { rows: 30 });
  await terminal.follow(['Pig', 'Players', 'Computer', 'Give the seat to a person'], 'Name of');
  await terminal.answer(`${names[1]}\r`, 'Who is playing?');
  await terminal.follow(['Player 1', 'Change the name'], 'Name of');
  await terminal.answer(`${names[0]}\r`, 'Who is playing?');
  for (const name of names.slice(2)) {
    await terminal.pick('Add a person', 'Name of');
    await terminal.answer(`${name}\r`, 'Who is playing?');
  }
  await terminal.follow(['Done', 'Start'], askedToRoll());
  await terminal.answer(key.escape, mainMenu);
  await terminal.pick('Doubles', '❯ Start');
  return terminal;
}

/** Gives the seats as they were, and the winner's. */
async function playToTheEnd(terminal) {
  while (!terminal.screen().includes('What next?')) {
    const before = terminal.screen();
    await terminal.afterSilence('r', '');
    await terminal.until(
      () => terminal.screen() !== before && /What next|^❯ .*: Roll/m.test(terminal.screen()),
    );
  }
  const [{ players, winner }] = await json('history');
  return { players, winner: winner - 1 };
}

test("each who waits takes the loser's seat in turn, and everybody keeps their wins", async () => {
  const terminal = await comeFromPig(['Mum', 'Oli', 'Zoe', 'Dad']);
  expect(terminal.screen()).toMatch(/Zoe and Dad are waiting[^]*Players +Mum, Oli$/m);
  await terminal.pick('Start', 'Log in');
  await logIn(terminal);
  const [seats, line, wins] = [['Mum', 'Oli'], ['Zoe', 'Dad'], {}];
  for (let game = 1; game <= 5; game++) {
    const { players, winner } = await playToTheEnd(terminal);
    expect(players).toEqual(seats);
    wins[seats[winner]] = (wins[seats[winner]] ?? 0) + 1;
    line.push(seats[1 - winner]);
    seats[1 - winner] = line.shift();
    await terminal.pick(`${seats[1 - winner]} plays the winner`, askedToRoll());
    // The line and the new seats are saved before anybody has moved.
    await terminal.answer(key.escape, mainMenu);
    await terminal.pick('Resume Doubles', askedToRoll());
    expect(terminal.screen()).toContain(
      `Wins: ${seats.map((name) => `${name} ${wins[name] ?? 0}`).join(', ')}`,
    );
  }
});

test('somebody who has left is no longer offered', async () => {
  const terminal = await comeFromPig(['Mum', 'Oli', 'Zoe', 'Dad']);
  await terminal.pick('Start', 'Log in');
  await logIn(terminal);
  await playToTheEnd(terminal);
  await terminal.follow(['Players', 'Somebody leaves', 'Zoe'], 'Dad plays the winner');
});

test('a series for a cup is for two', async () => {
  const terminal = await comeFromPig(['Mum', 'Oli', 'Zoe']);
  expect(terminal.screen()).toContain('Zoe is waiting');
  await terminal.follow(['Series', 'First to 2 wins'], 'Zoe will sit out');
  await terminal.pick('Start', 'Log in');
  await logIn(terminal);
  await playToTheEnd(terminal);
  expect(terminal.screen()).not.toContain('plays the winner');
});

test('Somebody joins offers the names that setup knows', async () => {
  await (await comeFromPig(['Mum', 'Oli', 'Zoe'])).answer('q', '[exit 0]');
  await run('pig --seat Mum --seat Oli', answers('r exit'));
  const terminal = openWindow('resume');
  await terminal.waitFor(askedToRoll());
  await terminal.answer('p', 'Somebody joins');
  await terminal.pick('Somebody joins', /❯ Zoe\n  Somebody new/);
  await terminal.pick('Zoe', 'Zoe joins from the next game.');
});

test('after a draw, whoever has sat longer gives way', () => {
  const line = new WaitingLine();
  const first = withWaiting(setupOf(doubles), ['Ada', 'Bob', 'Cy']);
  const second = withChange(first, { kind: 'give-way', seat: 0, member: 2 });
  const third = withChange(second, { kind: 'give-way', seat: 1, member: 2 });
  const givesWay = [first, second, third].map((table) => {
    line.noteSeats(table);
    return table.members[line.seatToGiveWay(table, null)].name;
  });
  expect(givesWay).toEqual(['Ada', 'Bob', 'Cy']);
});

test('somebody who left and came back in one game still gets their turn', async () => {
  const terminal = await comeFromPig(['Mum', 'Oli', 'Zoe']);
  await terminal.answer(key.escape, mainMenu);
  await terminal.follow(['Pig', 'Start'], askedToRoll());
  await terminal.answer('p', 'Somebody leaves');
  await terminal.follow(['Somebody leaves', 'Zoe'], 'Zoe has left');
  await terminal.answer('p', 'Somebody joins');
  await terminal.follow(['Somebody joins', 'Zoe'], 'Zoe is back');
  terminal.press(key.escape);
  await terminal.until(() => !terminal.screen().includes('Zoe is back'));
  await terminal.answer(key.escape, mainMenu);
  await terminal.pick('Doubles', '❯ Start');
  expect(terminal.screen()).toContain('Zoe is waiting');
});
