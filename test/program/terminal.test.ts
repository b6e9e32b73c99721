// How the program leaves a real terminal, and how it looks in each kind.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/common/index.js';
import { sandbox, savedFiles, savedGames, start, write } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openShell, openTerminal } from '../helpers/terminal.js';
import { openWindow } from '../helpers/window.js';

const game = 'pig -y --seed demo --pace 60';

/** Where the program can be waiting: its arguments, then what to see, what to press or pick, and what to see then. */
const questions = [
  ['the main menu', '', ['Watch a demo']],
  ['setup', 'pig', ['❯ Start']],
  ['the rules', '', ['Watch a demo', ['Rules'], 'as often as']],
  ['practice', 'practice', [askedToRoll()]],
  ['a name', 'pig', ['❯ Start', ['Players', 'Player 1', 'Change the name'], 'Name of player 1']],
  ['the login', 'doubles -y', ['position']],
  ['Roll or Stand', game, [askedToRoll(), 'r', 'Stand, bank 5']],
  ['the Players menu', game, [askedToRoll(), 'rp', 'Back']],
  ['the question before a new game', game, [askedToRoll(), 'rn', 'Leave this']],
  ["the computer's pause", game, [askedToRoll(), 'rs', 'Finish turn']],
  ['the last menu', `${game} --goal 5`, [askedToRoll(), 'rs', 'What next']],
  ['a demo', 'demo pig --pace 60', ['Space Pause']],
  ['a question in lines', `${game} --plain`, ['Type roll', 'r\r', 'or stand']],
  ['the login in lines', 'doubles -y --plain', ['position']],
];
const solves = [
  ['a solve', 'match optimal keep-pace hold:1..100 --goal 1000', [/Working .*░ \d+%/]],
];

async function reach(args, [first, keys, then], open = openTerminal) {
  const terminal = open(args);
  await terminal.waitFor(first);
  if (typeof keys === 'string') terminal.press(keys);
  else for (const label of keys ?? []) await terminal.pick(label, '');
  await terminal.waitFor(then ?? '');
  return terminal;
}

/** Each way of holding the terminal is also tried on a real one. */
const onRealOne = ['Roll or Stand', 'a question in lines', 'the login in lines', 'a solve'];
const opener = (place) => (onRealOne.includes(place) ? openTerminal : openWindow);

describe.each([...questions, ...solves])('at %s', (place, args, way) => {
  test.each([
    ['Ctrl-C', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('%s exits with %i, and the terminal and the game are whole', async (how, code) => {
    const terminal = await reach(args, way, opener(place));
    if (how === 'Ctrl-C') terminal.press(key.ctrlC);
    else terminal.signal(how);
    expect(await terminal.exitCode()).toBe(code);
    expect(terminal.screen()).not.toContain('Working');
    const saved = savedGames();
    expect(saved).toHaveLength(args.startsWith(game) ? 1 : 0);
    expect(terminal.screen().includes('rollstand resume')).toBe(
      saved.some(({ finished }) => !finished),
    );
  });
});

test.each(questions)('Ctrl-D at %s is Exit', async (place, args, way) => {
  const terminal = await reach(args, way, opener(place));
  terminal.press(key.ctrlD);
  expect(await terminal.exitCode()).toBe(0);
});

test.each(['', '--plain'])(
  'closing the window of "%s" keeps the game, with no crash',
  async (flags) => {
    const terminal = openShell([
      '-c',
      `trap : HUP; rollstand ${game} ${flags}; echo $? >draft; mv draft code`,
    ]);
    await terminal.waitFor(/roll/i);
    await terminal.answer(flags ? 'r\r' : 'r', /5 in hand|bank 5/);
    terminal.closeWindow();
    const code = join(sandbox.folder, 'code');
    await terminal.until(() => existsSync(code));
    // To lines, a closed window can look like Ctrl-D.
    expect(readFileSync(code, 'utf8')).toMatch(flags ? /^(0|129)$/m : /^129$/m);
    expect(savedGames()[0].dice).toEqual([5]);
  },
);

test('a signal ends a game on pipes too', async () => {
  const piped = start('pig --seed demo');
  piped.type('r');
  await piped.waitFor('or stand');
  piped.child.kill('SIGTERM');
  expect(await piped.ended).toMatchObject({
    status: 143,
    stderr: expect.stringContaining('rollstand resume'),
  });
});

test('Ctrl-Z gives a usable shell, and fg the board again', async () => {
  const terminal = openShell(['-i'], { env: { PS1: 'ready> ', HISTFILE: '/dev/null' } });
  await terminal.waitFor('ready>');
  // Under a parent, as with npx.
  await terminal.answer(`sh -c 'rollstand ${game}; true'\r`, askedToRoll());
  await terminal.answer(key.ctrlZ, /Stopped[^]*ready>/);
  expect([terminal.isCursorShown(), terminal.screen().includes('banked')]).toEqual([true, false]);
  await terminal.answer('echo $((6 * 7))\r', /^42$/m);
  await terminal.answer('fg\r', askedToRoll());
  await terminal.answer('r', 'bank 5');
  expect(terminal.text().match(/Seed: demo/g)).toHaveLength(1);
});

describe('in a shell with job control', () => {
  async function job(command = `sh -c 'echo $$ >pid; exec rollstand ${game}'`) {
    const terminal = openShell(['-i'], { env: { PS1: 'ready> ', HISTFILE: '/dev/null' } });
    await terminal.waitFor('ready>');
    await terminal.answer(
      `set -b; ${command}\r`,
      /: Roll|Type roll|position \d|code \d|Watch a demo/,
    );
    return terminal;
  }
  const stopFromOutside = () =>
    process.kill(Number(readFileSync(join(sandbox.folder, 'pid'), 'utf8')), 'SIGSTOP');

  test('fg after SIGSTOP gives one board, with single keys', async () => {
    const terminal = await job();
    stopFromOutside();
    await terminal.waitFor(/Stopped[^]*ready>/);
    await terminal.answer('fg\r', /^Pig, first[^]*q Exit$/);
    await terminal.answer('r', 'bank 5');
    expect(terminal.screen()).not.toContain('Stopped');
  });

  test.each(['Ctrl-Z', 'SIGSTOP'])('kill %%1 ends a game that %s stopped', async (how) => {
    const terminal = await job();
    if (how === 'Ctrl-Z') terminal.press(key.ctrlZ);
    else stopFromOutside();
    await terminal.waitFor(/Stopped[^]*ready>/);
    await terminal.answer('kill %1\r', 'Terminated');
  });

  test('kill %1 ends a main menu that Ctrl-Z stopped', async () => {
    const terminal = await job('rollstand');
    await terminal.answer(key.ctrlZ, /Stopped[^]*ready>/);
    await terminal.answer('kill %1\r', 'Terminated');
  });

  test('after Ctrl-Z, bg and fg at the login of --plain, typing is seen and can be erased', async () => {
    const terminal = await job('rollstand doubles --plain -y --seed demo');
    await terminal.answer(key.ctrlZ, /Stopped[^]*ready>/);
    await terminal.answer('bg\r', /&\n[^]*Stopped/);
    await terminal.answer('fg\r', /fg\nrollstand.*$/);
    await terminal.answer('1\rD\re\r', 'Type roll');
    await terminal.answer('rolx\x7fl\r', /^roll\n.*Player 1 throws/m);
  });

  test('fg brings back a half-typed name', async () => {
    const terminal = await job();
    await terminal.answer('p', 'Back');
    await terminal.pick('Set player 1 name', 'Name of player 1');
    await terminal.answer('Ad', ': Ad');
    await terminal.answer(key.ctrlZ, /Stopped[^]*ready>/);
    await terminal.answer('fg\r', /Name of player 1: Ad$/);
    await terminal.answer('a\r', '❯ Ada');
  });

  test('Ctrl-Z in the middle of a write takes effect after it, in lines too', async () => {
    write(
      'stop.cjs',
      `const fs = require('fs'), append = fs.appendFileSync;
      fs.appendFileSync = (...args) => { process.kill(process.pid, 'SIGTSTP'); append(...args); };`,
    );
    const terminal = await job(`NODE_OPTIONS='-r ./stop.cjs' rollstand ${game} --plain`);
    await terminal.answer('r\r', 'rolls a 5');
    await terminal.answer('r\r', /Stopped[^]*ready>/);
    expect([savedFiles().length, savedGames()[0].dice]).toEqual([1, [5, 5]]);
    await terminal.answer('fg\rs\r', 'banks 10');
  });

  test('timeout in a script ends a demo', async () => {
    const terminal = await job(`sh -c 'timeout 1 rollstand demo pig; echo code $?'`);
    expect(terminal.screen()).toContain('code 124');
  });
});

test('Ctrl-L draws the whole screen again', async () => {
  const terminal = openTerminal(`${game} --players 2 --no-animation`);
  await terminal.waitFor(askedToRoll());
  await terminal.answer('rs', '❯ Player 2');
  const before = terminal.screen();
  writeFileSync(terminal.device(), '\nA message from\nthe system\n');
  await terminal.waitFor('the system');
  terminal.press('\f');
  await terminal.until(() => terminal.screen() === before);
});

test('the login in lines takes Ctrl-W, and ignores arrows and reports', async () => {
  const terminal = openTerminal('doubles -y --plain --seed demo');
  await terminal.waitFor('position 2:');
  await terminal.answer(`oops\x171\r${key.left}D${key.up}\r\x1b[0nｅ\r`, 'Correct password.');
});

test('the shell keeps its lines through a narrower window, and then gets every game', async () => {
  const args = 'pig -y --seed demo --goal 10 --players 2 --pace 0';
  const terminal = openShell(['-c', `seq 1 20; rollstand ${args}; echo end; read`], {
    columns: 90,
  });
  await terminal.waitFor(askedToRoll());
  terminal.resize(70, 24);
  await terminal.answer('rrs', 'What next?');
  await terminal.answer('n', 'Seed: demo-2');
  await terminal.answer('p', 'Back');
  await terminal.pick('Set player 2 name', 'Name of player 2');
  await terminal.answer('Ada\r', askedToRoll());
  await terminal.answer('q', /^end$/m);
  expect(terminal.text().split('\n')).toEqual([
    ...Array.from({ length: 20 }, (_, n) => `${n + 1}`),
    'Pig, first to 10: Player 1 has 10, Player 2 has 0.',
    'Seed: demo',
    'Game over: Player 1 wins with 10 points.',
    '',
    'Pig, first to 10: Player 1 has 0, Ada has 0.',
    'Seed: demo-2',
    'Unfinished. Player 1 has 0 banked and 0 in hand, and Ada has 0.',
    '',
    'end',
  ]);
});

test('a demo leaves its banner in the shell', async () => {
  const terminal = openTerminal('demo pig --seed demo --goal 10 --pace 0');
  expect(await terminal.exitCode()).toBe(0);
  expect(terminal.text()).toMatch(/Seed: demo[^]* Game over: Player \d wins/);
});

test('Ctrl-C acts in a paste that never ends', async () => {
  const terminal = await reach(game, [askedToRoll()]);
  terminal.press(`\x1b[200~rs${key.ctrlC}`);
  expect(await terminal.exitCode()).toBe(130);
});

describe('windows', () => {
  function expectOneBoard(terminal) {
    const screen = terminal.screen();
    expect(terminal.visibleLines().filter((line) => line.isWrapped)).toEqual([]);
    expect([screen.match(/Seed: demo/g).length, screen.match(/[(\[] Stand/g).length]).toEqual([
      1, 1,
    ]);
  }

  test.each([
    [30, 10],
    [30, 24],
    [45, 16],
    [80, 10],
    [200, 50],
  ])('at %i by %i there is one board, and a whole ending', async (columns, rows) => {
    const terminal = openWindow(
      `pig -y --seed demo --goal 10 --player1 ${'x'.repeat(40)} --player2 佐々木`,
      { columns, rows },
    );
    await terminal.waitFor(askedToRoll());
    await terminal.answer('rrh', /Roll\.|Stand\./);
    expectOneBoard(terminal);
    await terminal.answer('s', 'Rematch');
    expect(terminal.screen()).toMatch(/Game over:[^]*points\.[^]*Rematch[^]*New Game/);
    expect(terminal.text()).not.toContain('[ Stand');
  });

  // No two terminals agree on how wide these are.
  test.each(['प्रिया शर्मा', '👍🏽👍🏽👍🏽 Ann'])('with the name %s there is one board', async (name) => {
    const terminal = openWindow([
      ...'pig --seed demo --pace 0 --seat'.split(' '),
      name,
      '--seat=Bo',
      '--seat=Cy',
    ]);
    await terminal.waitFor(askedToRoll());
    await terminal.answer('rrr', 'bank 12');
    expectOneBoard(terminal);
    expect([terminal.isOnBoard(), terminal.wraps()]).toEqual([true, false]);
  });

  test.each(['सीता', 'தமிழா', '👍🏽Dad'])(
    'the name %s is whole, and so is what follows it',
    async (name) => {
      const terminal = openWindow(['pig', '--seed', 'demo', '--seat', name, '--seat', 'सीमा']);
      await terminal.waitFor(askedToRoll());
      await terminal.answer('r', 'bank 5');
      // The emulator keeps the second cell of a wide character empty, and a narrower name leaves slack.
      const lines = terminal.screen().replaceAll(' ', '').split('\n');
      expect(lines.filter((line) => /^❯.*banked|rolled|^सी/.test(line))).toEqual([
        expect.stringContaining(`❯${name}`),
        expect.stringMatching(/^सीमा/),
        expect.stringContaining(`${name}rolleda5▀`),
      ]);
    },
  );

  test("a resize keeps a menu's pointer where it was", async () => {
    const terminal = openTerminal('');
    await terminal.pointAt('History');
    terminal.resize(50, 12);
    await terminal.waitFor(/^What would you like to do\?[^]*❯ History/m);
    await terminal.answer(key.enter, 'No games yet');
  });

  test('a resize in mid-game leaves one board', async () => {
    const terminal = openTerminal(game);
    await terminal.waitFor(askedToRoll());
    for (const [columns, rows] of [
      [50, 24],
      [120, 30],
      [80, 10],
      [80, 24],
      [30, 24],
      [80, 24],
    ]) {
      const before = terminal.raw().length;
      terminal.resize(columns, rows);
      await terminal.until(() => terminal.raw().slice(before).includes('\x1b[J'));
      expectOneBoard(terminal);
      expect(terminal.screen()).toMatch(/^Pig, first/);
    }
  });

  test.each(['佐々木', 'Zoe\u0308', '👍🏽👍🏽👍🏽 Ann', 'प्रिया शर्मा'])(
    'the lanes and the rail line up after the name %s',
    async (name) => {
      const terminal = openWindow(['pig', '-y', '--player1', name], { env: { TERM: 'screen' } });
      await terminal.waitFor(askedToRoll());
      const lines = terminal.visibleLines();
      const at = (row, column) => lines[row].translateToString(false, column, 79).trim();
      const [first, second] = [2, 6].map((row) => range(79).find((x) => at(row, x) === '0 banked'));
      expect(first).toBe(second);
      expect(at(9, 78)).toBe('╮');
    },
  );
});

describe('looks', () => {
  /** All that is sent through the menu, setup, a bad name, a turn, a hint and the help. */
  async function tour(flags, env, open = openTerminal) {
    const terminal = open(`--seed demo --pace 0 ${flags}`, { env });
    await terminal.waitFor('Watch a demo');
    for (const label of ['Pig', 'Players', 'Player 1']) await terminal.pick(label, '');
    await terminal.pick('Change the name', 'Name of player 1');
    await terminal.answer('Computer\r', 'Both players');
    await terminal.answer(key.enter, 'Who is playing?');
    await terminal.pick('Done', 'Defaults');
    await terminal.pick('Start', askedToRoll());
    await terminal.answer('rh?', 'How to play Pig');
    await terminal.answer('?', askedToRoll());
    await terminal.answer('s', 'last turn');
    await terminal.answer('q', '[exit');
    return terminal.raw();
  }

  test.each([
    [{}, '', true],
    [{ NO_COLOR: '1' }, '', false],
    [{}, '--no-color', false],
    [{ FORCE_COLOR: '0' }, '', false],
    [{ FORCE_COLOR: '1', NO_COLOR: '1' }, '', true],
    [{ FORCE_COLOR: '1' }, '--no-color', false],
  ])('with %j and "%s", colour is %s', async (env, flags, coloured) => {
    // inquirer asks Node about colour, so this needs a real process at a real terminal.
    const raw = await tour(flags, env);
    expect(/\x1b\[[\d;]*m/.test(raw)).toBe(coloured);
    // The terminal's own black, yellow, blue, white and backgrounds fail on a light or a dark theme.
    expect(raw).not.toMatch(/\x1b\[(3[0347]|9[0-35-7]|4[0-7])[;m]|Warning/);
  });

  test.each([
    [{}, '--ascii'],
    [{ TERM: 'linux' }, ''],
    [{ LANG: 'C' }, ''],
    [{ LANG: '' }, ''],
  ])('with %j and "%s", all is ASCII', async (env, flags) => {
    expect(await tour(flags, env, openWindow)).toMatch(/^\p{ASCII}+$/u);
  });

  test.each([
    [{}, '--plain'],
    [{ TERM: 'dumb' }, ''],
  ])(
    'with %j and "%s", there are sentences, numbered menus and no escape codes',
    async (env, flags) => {
      const terminal = openTerminal(`pig --seed demo --goal 10 --player1 Ada ${flags}`, { env });
      await terminal.waitFor('1. Start.');
      await terminal.answer('\r', "It is Ada's turn");
      await terminal.answer(
        'r\rr\rs\r',
        /Game over: Ada wins with 10 points\.\nWhat next\?\n1\. Rematch\./,
      );
      await terminal.waitFor('Review');
      const review = /(\d+)\. Review/.exec(terminal.screen())[1];
      await terminal.answer(`${review}\r`, 'Ada got 2 of 2 choices right');
      await terminal.answer('exit\r', '[exit');
      expect(await terminal.exitCode()).toBe(0);
      expect(terminal.raw()).toMatch(/^[\r\n -~]+$/);
    },
  );

  test("in lines at a terminal, a move typed in the computer's turn is not played", async () => {
    const terminal = openTerminal('pig -y --plain --dice 1,6,1 --pace 0.3');
    await terminal.waitFor('Type roll');
    await terminal.answer('r\rr\rr\r', /Computer rolls a 1.*\n.*\nType roll/);
    await terminal.answer('exit\r', '[exit 0]');
    expect(savedGames()[0].dice).toEqual([1, 6, 1]);
  });
});
