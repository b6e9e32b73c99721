// Setup, what it remembers, and the rest of the main menu.
import { copyFileSync, mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { answers, fixture, json, run, sandbox, save, write } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openTerminal } from '../helpers/terminal.js';
import { openWindow } from '../helpers/window.js';

async function setup(args = 'pig') {
  const terminal = openWindow(args);
  await terminal.waitFor('❯ Start');
  return terminal;
}

/** Seats Ada, Grace and a gentle computer for a series to 50 with hints, starts it, and leaves. */
async function lastTime() {
  const terminal = await setup();
  await terminal.follow(['Players', 'Player 1', 'Change the name'], 'Name of player 1');
  await terminal.answer('Ada\r', /❯ Ada/);
  await terminal.pick('Add a person', 'Name of player 2');
  await terminal.answer('Grace\r', /Grace +person/);
  await terminal.follow(['Computer', 'Change how it plays', 'Mouse', 'Done'], 'Defaults');
  await terminal.follow(['First turn', 'Grace', 'Goal', '50', 'Game', 'Two-Dice Pig']);
  await terminal.follow(['Series', 'Another number'], 'Series:');
  await terminal.answer('0\r', 'from 1 to 20');
  await terminal.answer('4\r', 'First to 4 wins');
  await terminal.follow(['Hints', 'Speed', 'Instant'], /Speed +Instant/);
  await terminal.pick(
    'Start',
    /first to 50[^]*Series to 4 wins[^]*❯ Grace[^]*Roll is the only move/,
  );
  await terminal.answer('q', '[exit 0]');
}

test('setup opens as it was last time, under any flag, and one choice puts the defaults back', async () => {
  await lastTime();
  expect((await setup('pig --players 2')).screen()).toMatch(
    /Player 1, Player 2\n +First turn +Player 1\n +Goal +50/,
  );
  const terminal = await setup('pig --goal 70');
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.pick(
    'Defaults',
    /❯ Start\n +Players +Player 1, Computer\n +Opponent +Classic[^]*Goal +100[^]*Off[^]*Normal/,
  );
  await terminal.follow(
    ['Players', 'Player 1', 'Change the name'],
    /❯ Ada\n +Grace\n +Type a new name/,
  );

  const quick = openWindow('pig -y');
  await quick.waitFor(askedToRoll());
  expect(quick.screen()).toMatch(/^Pig, first to 100.*\s+❯ Player 1/);
  expect((await run('pig', 'exit\n')).stdout).toMatch(
    /^Pig, first to 100: Player 1 against Computer/,
  );
  expect((await json('demo pig')).players).toEqual(['Player 1', 'Player 2']);
});

test("two windows keep each other's setups and names", async () => {
  const pig = await setup('pig --player1 Ada');
  await (await setup('doubles --player1 Bo')).answer(key.enter, 'position');
  await pig.answer(key.enter, askedToRoll());
  const { names, setups } = JSON.parse(readFileSync(join(sandbox.home, 'preferences.json')));
  expect([names, setups.map(({ game }) => game)]).toEqual([
    ['Ada', 'Bo'],
    ['pig', 'doubles'],
  ]);
});

test('one bad value in the preferences costs only its own setup', async () => {
  const seats = [
    { name: 'Ada', strategy: null },
    { name: 'Bo', strategy: null },
  ];
  const setupOf = (game, pace) => ({ game, rules: {}, seats, first: 1, comforts: { pace } });
  mkdirSync(sandbox.home);
  write(
    'home/preferences.json',
    JSON.stringify({
      names: ['Ada', 7, 'Bo'],
      setups: [setupOf('pig', -1), setupOf('doubles', 2)],
    }),
  );
  await (await setup()).answer(key.enter, askedToRoll());
  const { names, setups } = JSON.parse(readFileSync(join(sandbox.home, 'preferences.json')));
  expect([names, setups[1]]).toMatchObject([['Ada', 'Bo'], setupOf('doubles', 2)]);
});

test('--first names a remembered seat, and the starter stays the starter when seats are moved', async () => {
  await (
    await setup('pig --players 3 --player1 Ada --player2 Sam')
  ).answer(key.enter, askedToRoll());
  await (await setup('pig --first 3')).waitFor(/First turn +Player 3/);
  const terminal = await setup('pig --first 2');
  await terminal.pick('Players', 'Who is playing?');
  await terminal.pick('Sam', 'Seat 2');
  await terminal.pick('Move up', /Sam .*\n.*Ada/);
  await terminal.pick('Done', /Players +Sam, Ada.*\n +First turn +Sam/);
});

test('the last person can be neither removed nor replaced, and a seventh seat is not offered', async () => {
  const terminal = await setup();
  await terminal.pick('Players', 'Who is playing?');
  for (const seat of [3, 4, 5, 6])
    await terminal.follow(['Add a computer', 'Classic'], `Computer ${seat}`);
  expect(terminal.screen()).not.toContain('Add a');
  await terminal.pick('Player 1', 'Seat 1');
  expect(terminal.screen()).toMatch(/❯ Change the name\n +Move down\n\n↑/);
});

test('Esc at the list of seats keeps the changes, and its legend says Done', async () => {
  const terminal = await setup('pig --players 3');
  await terminal.pick('Players', 'Who is playing?');
  await terminal.pick('Player 3', 'Seat 3');
  await terminal.pick('Remove', 'Esc Done');
  await terminal.answer(key.escape, /Players +Player 1, Player 2\n/);
});

test('a goal that is too long for two dice is explained in place', async () => {
  const terminal = await setup('pig --goal 500');
  await terminal.pick('Game', 'Big Pig');
  await terminal.pick(
    'Big Pig',
    /The goal of Big Pig can be 200 at most, not 500[^]*Goal +500\n❯ Game +One die/,
  );
});

test.each([
  ['damaged', () => write('home/preferences.json', '{"names":[7'), 'cannot read the preferences'],
  [
    'a folder',
    () => mkdirSync(join(sandbox.home, 'preferences.json')),
    'cannot read the preferences',
  ],
])('preferences that are %s cost one warning', async (_, spoil, warning) => {
  mkdirSync(sandbox.home);
  spoil();
  const terminal = await setup();
  expect(terminal.screen()).toContain(warning);
  await terminal.answer(key.enter, askedToRoll());
  await terminal.answer('q', '[exit 0]');
  expect(terminal.text().match(/Warning.*/g)).toEqual([expect.stringContaining(warning)]);
});

test('from History a game is replayed, reviewed or resumed, and Esc leads back', async () => {
  save({ a: 'pig-left', b: 'pig-finished' });
  const terminal = openWindow('--pace 60', { rows: 12, columns: 80 });
  await terminal.pick('History', 'Which game?');
  await terminal.answer(key.enter, 'Replay');
  await terminal.pick('Replay', 'Esc Menu');
  await terminal.answer(key.escape, /^History .*\nWhich game\?\n[^]*Exit$/);
  await terminal.answer(key.enter, 'Replay');
  await terminal.pick('Review', 'Other mistakes');
  await terminal.answer(key.escape, /^History .*\nWhich game\?\n[^]*Exit$/);
  await terminal.answer(key.down + key.enter, 'Resume');
  await terminal.pick('Resume', '[ Stand, bank 5 ]');
});

test('History names the variant and gives the whole result, in a narrow window too', async () => {
  mkdirSync(sandbox.home);
  copyFileSync(fixture('pig-two-dice', 2), join(sandbox.home, 'a.jsonl'));
  copyFileSync(fixture('pig-unfinished'), join(sandbox.home, 'b.jsonl'));
  utimesSync(join(sandbox.home, 'a.jsonl'), 1000, 1000);
  const terminal = openWindow('', { columns: 40, today: '2026-12-30' });
  await terminal.pick('History', 'Which game?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   History



     Ada 48

     Sam  0     ··························



   25 December at 09:32. Best turn: Ada, …

   Which game?
    25 December
   ❯ Two-Dice Pig  Ada beat Sam, 48 to 0
     Pig           Not finished: Player 1
                   has 11, Player 2 has 0






   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
  expect((await run('history')).stdout).toContain('Two-Dice Pig');
});

test('with many saved games, the menu finds the one to resume and History scrolls', async () => {
  save({
    open: 'pig-unfinished',
    ...Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`g${n}`, 'pig-finished'])),
  });
  const terminal = openWindow('');
  await terminal.waitFor('Resume Pig');
  await terminal.pick('History', '↑↓ More');
  for (const last of ['Older games', 'Older games', 'Pig +Not finished']) {
    await terminal.answer(key.end, new RegExp(`❯ ${last}`));
    await terminal.answer(key.enter, /❯ (Pig|Replay)/);
  }
});

test.each([
  ['', '?', /2 +1 +D +i/],
  ['--plain', '?\r', /position 1 is the digit 2[^]*3 is capital D/],
])(
  'with "%s", ? at the login shows the password once and is no attempt',
  async (flags, keys, shown) => {
    const terminal = openTerminal(`doubles -y --seed demo ${flags}`);
    await terminal.waitFor('position 2:');
    await terminal.answer(keys, shown);
    expect(terminal.screen().match(/D\W+i\W+c\W+e|capital D/g)).toHaveLength(1);
    await terminal.answer('1\rD\re\r', 'Correct password.');
  },
);

test('on a pipe, ? is an answer like any other', async () => {
  expect((await run('doubles --seed demo', answers('? D e exit'))).stdout).toContain(
    'Wrong password.',
  );
});

test('a name that is corrected in Players is in the next setup, and in the first of Doubles', async () => {
  const terminal = await setup('pig --players 3 --player1 Dda --player2 Lily');
  await terminal.answer(key.enter, askedToRoll());
  await terminal.answer('p', 'Back');
  await terminal.pick('Set player 1 name', 'Name of player 1');
  await terminal.answer('Dad\r', askedToRoll('Dad'));
  expect((await setup()).screen()).toMatch(/Players +Dad, Lily, Player 3\n/);
  expect((await setup('doubles')).screen()).toMatch(/Players +Dad, Lily\n/);
});

test('every line opens on its present value, so that Enter changes nothing', async () => {
  const terminal = await setup(
    'pig --opponent hold:17 --scores 0,30 --first 2 --variant big --pace 0.7',
  );
  const lines = () => terminal.screen().split('Set up Pig')[1].replace('❯', ' ');
  const before = lines();
  for (const [line, value] of [
    ['Opponent', 'hold:17'],
    ['First turn', 'Computer'],
    ['Goal', '100'],
    ['Game', 'Big Pig'],
    ['Series', 'One game'],
    ['Speed', '0.7 seconds'],
    ['Head starts', 'By hand'],
  ]) {
    await terminal.pick(line, `❯ ${value}`);
    await terminal.answer(key.enter, /Defaults|Who gets/);
  }
  await terminal.pick('Done', 'Defaults');
  expect(lines()).toBe(before);
});

test("a new name in one game's Players leaves the other game's setup alone", async () => {
  await (await setup('doubles --player1 Ada')).answer(key.enter, 'position');
  const terminal = await setup('pig --player1 Ada');
  await terminal.answer(key.enter, askedToRoll());
  await terminal.answer('p', 'Back');
  await terminal.pick('Set player 1 name', 'Name of player 1');
  await terminal.answer('Grace\r', askedToRoll('Grace'));
  expect((await setup('doubles')).screen()).toMatch(/Players +Ada, /);
});

test('the password is shown above the tiles, and an answered tile stays hidden', async () => {
  const terminal = openWindow('doubles -y --seed demo');
  await terminal.waitFor('Character 1 of 3');
  await terminal.answer('z\r', 'Character 2 of 3');
  await terminal.answer('?', /2 +1 +D +i +c +e +G +a +m +e +2 +1\n.*\n +\* +\? *\n/);
});
