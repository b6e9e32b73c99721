// Playing at a terminal, through the whole program.
import { answers, fixture, run, savedGames } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openTerminal } from '../helpers/terminal.js';
import { openWindow } from '../helpers/window.js';

async function pigBoard(flags) {
  const terminal = openWindow(`pig -y --seed demo ${flags}`);
  await terminal.waitFor(askedToRoll());
  return terminal;
}

async function logIn(terminal) {
  await terminal.waitFor('position 2:');
  await terminal.answer('1\r', 'position 3:');
  await terminal.answer('D\r', 'position 6:');
  await terminal.answer('e\r', 'Correct password.');
}

describe('from the bare menu', () => {
  test('a game of Pig runs to its banner, and every item of the menu there works', async () => {
    const terminal = openWindow('--seed demo --pace 0');
    await terminal.waitFor('Watch a demo');
    expect(terminal.screen()).not.toContain('Resume');
    await terminal.answer(key.enter, '❯ Start');
    await terminal.answer(key.enter, /❯ +Player 1: Roll +\( Stand \)/);
    const scores = () =>
      terminal
        .screen()
        .match(/\d+ banked|last turn: .*|rolled .*|[●▄ ]+●/g)
        .join();
    while (!terminal.screen().includes('Game over')) {
      const before = scores();
      terminal.skip(200);
      terminal.press('rs');
      await terminal.until(
        () =>
          terminal.screen().includes('What next') ||
          (scores() !== before && /❯ +Player 1: Roll +\( Stand \)/.test(terminal.screen())),
      );
    }
    const ended = savedGames()[0];
    expect(terminal.screen()).toContain(`Game over: Computer wins with ${ended.scores[1]} points.`);

    await terminal.pick('Players', 'Set player 1 name');
    await terminal.pick('Set player 2 name', 'Name of player 2:');
    await terminal.answer('Hal\r', 'What next?');
    await terminal.pick('Review', 'Esc Back');
    await terminal.answer(key.escape, 'What next?');
    await terminal.pick('Main menu', 'What would you like to do?');
    await terminal.pick('Exit', '[exit 0]');
    expect(savedGames()[0]).toEqual(ended);
  });

  test('a game of Doubles runs to its banner, and a new one needs no login', async () => {
    const terminal = openWindow('--seed demo --pace 0');
    await terminal.pick('Doubles', '❯ Start');
    await terminal.answer('\r', 'Log in');
    await logIn(terminal);
    for (const [keys, told] of [
      ['r', 'scores nothing'],
      [key.enter, 'loses 50'],
      [' ', /has 9\b/],
      ['R', /has 14\b/],
      ['r', /has 114\b/],
      ['r', 'What next?'],
    ]) {
      await terminal.afterSilence(keys, told);
    }
    expect(terminal.screen()).toContain('Game over: Player 1 wins with 122 points.');
    expect(terminal.screen()).not.toContain('Review');
    await terminal.pick('New Game', 'Seed: demo-2');
    await terminal.answer('q', '[exit 0]');
    expect(terminal.raw().slice(terminal.raw().indexOf('Game over'))).not.toContain('Log in');
  });

  test('Watch a demo comes back to the menu, and Resume goes on with the game', async () => {
    await run('pig --seed demo --player1 Ada', answers('r r exit'));
    const terminal = openWindow('--pace 0');
    await terminal.pick('Watch a demo', 'Which game?');
    await terminal.pick('Pig', /Game over[^]*Enter Menu/);
    await terminal.afterSilence(key.enter, /To watch this game again[^]*What would you like to do/);
    await terminal.pick('Resume', '[ Stand, bank 10 ]');
    await terminal.answer('r', '5 + 5 + 2');
  });
});

describe('keys', () => {
  test('no key reaches Stand at the start of a turn', async () => {
    const terminal = await pigBoard('--players 2');
    await terminal.answer('sS', 'You cannot stand yet');
    await terminal.answer(`${key.right}${key.enter}`, 'bank 5');
    await terminal.answer(key.tab, /❯ +Stand, bank 5/);
    await terminal.answer(' ', '❯ Player 2');
    await terminal.afterSilence(`${key.left}${key.tab}${key.tab} `, 'Player 2 rolled a 5');
    expect(savedGames()[0]).toMatchObject({ scores: [5, 0], dice: [5, 5] });
  });

  test('keys in one chunk count in order, and those after the turn are dropped', async () => {
    const terminal = await pigBoard('--players 2');
    await terminal.answer('rrsrr', '10 banked');
    await terminal.answer('q', '[exit 0]');
    expect(savedGames()[0].dice).toEqual([5, 5]);
  });

  test("a 1 has its moment, other keys act at once in the computer's turn, and f finishes it", async () => {
    const terminal = await pigBoard('--dice 4,1,6,6,6,6 --pace 60');
    await terminal.answer('rr', /Bust! Player 1 rolled a 1[^]*Player 1 loses 4/);
    expect(terminal.screen()).toMatch(/\[ Computer: Roll \][^]*f Finish turn/);
    await terminal.answer('h', 'you beat Classic');
    await terminal.answer('?', 'How to play Pig');
    await terminal.answer(key.escape, 'f Finish turn');
    await terminal.afterSilence('rsf', /last turn: \+24[^]*❯ +Player 1: Roll/);
  });
});

describe('menus in a game', () => {
  test('a new name applies at once, and a new number of players asks first', async () => {
    const terminal = await pigBoard('');
    await terminal.answer('rp', 'Set player 1 name');
    await terminal.pick('Set player 1 name', 'Name of player 1:');
    await terminal.answer('Ada\r', /❯ Ada[^]*Stand, bank 5/);
    await terminal.answer('p', 'Back');
    await terminal.pick('Back', 'Stand, bank 5');
    await terminal.answer('p', 'Back');
    await terminal.pick('Set number of players', 'How many players?');
    await terminal.pick('Two', 'Leave this game');
    await terminal.pick('Yes', /Seed: demo-2\s+❯ Ada[^]*Player 2/);
  });

  test('after a game, Players and Exit work', async () => {
    const terminal = await pigBoard('--goal 5');
    await terminal.answer('rs', 'What next?');
    await terminal.answer('p', 'Back');
    await terminal.pick('Set number of players', 'How many players?');
    await terminal.pick('Two', /Seed: demo-2[^]*Player 2/);
    await terminal.afterSilence('rs', 'What next?');
    await terminal.pick('Exit', '[exit 0]');
    expect(terminal.screen()).toContain('Game over: Player 1 wins with 6 points.');
  });
});

test.each([
  ['a replay', ['replay', fixture('pig-finished')]],
  ['a demo', ['demo', 'pig', '--seed', 'demo']],
])('%s pauses, steps both ways and finishes on a key', async (_, command) => {
  const terminal = openWindow([...command, '--pace', '60']);
  await terminal.waitFor('Space Pause');
  await terminal.answer(' ', 'Space Go on');
  await terminal.answer(key.right + key.right, '10 in hand');
  await terminal.answer(key.left, ' 5 in hand');
  await terminal.answer(' ', 'Space Pause');
  await terminal.answer('f', /Game over[^]*\[exit 0/);
});

test.each([
  ['the board', ''],
  ['--plain', '--plain'],
])('on %s, nothing typed at the login is ever visible', async (_, flags) => {
  const terminal = openTerminal(`doubles -y --seed demo ${flags}`);
  await terminal.waitFor('position 2:');
  await terminal.answer(`§§${key.ctrlT}\r`, 'exactly one character');
  await terminal.answer(`§${key.ctrlT}\r§\r§\r`, /Wrong password[^]*position 7:/);
  await terminal.answer(
    '§\x7fG\re\r1\r',
    /Seed: demo[^]*Correct password|Correct password[^]*Seed: demo/,
  );
  expect(terminal.raw()).not.toContain('§');
  await terminal.answer(key.ctrlD, '[exit');
  expect(await terminal.exitCode()).toBe(0);
});
