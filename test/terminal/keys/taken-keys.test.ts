// No stray key makes a move, and Esc always leads back.
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { boardWith } from '../../helpers/board.js';
import { setupOf } from '../../helpers/games.js';

const esc = '\x1b';
const paste = (text) => `\x1b[200~${text}\x1b[201~`;

const pick = (label) => ({ label });
const toName = ['p', pick('Set player 1 name')];

async function afterOneRoll(...steps) {
  const board = await boardWith(setupOf(pig, { dice: Array(6).fill(6) }));
  for (const step of ['r', ...steps])
    await (step.label ? board.pick(step.label) : board.press(step, 50));
  return board;
}

test.each([
  'thank you\r',
  'no\r',
  'any',
  'yes sir',
  'x\r',
  'ты',
  'как',
  'spam',
  'please',
  '\rsee you\r',
  paste('rrs'),
  paste('q'),
  paste('n\ry\x04'),
  '\x1b[M S%',
])('%j does nothing', async (keys) => {
  const board = await afterOneRoll();
  const before = await board.screen();
  await board.press(keys, 200);
  expect([await board.screen(), board.saved.length]).toEqual([before, 1]);
});

test('the last piece of a long unmarked paste goes with the rest', async () => {
  const board = await afterOneRoll();
  await board.press('some word'.repeat(100), 5);
  await board.press('s', 100);
  await board.press('r');
  expect(board.moves()).toBe('rr');
});

test.each([
  [['rrs'], 'rrrs'],
  [['h', esc, 'r'], 'rr'],
  [['к', 'ｒ', 'ы'], 'rrrs'],
  [['\x1bOM'], 'rr'],
])('%j makes the moves %s', async (keys, moves) => {
  expect((await afterOneRoll(...keys)).moves()).toBe(moves);
});

test.each(['x', 'ж', '語'])('%s gets a line that names the keys', async (key) => {
  expect(await (await afterOneRoll(key)).screen()).toContain(
    'That is not a key here. Press r, s, h, n, p, Esc, ? or q.',
  );
  expect(await (await afterOneRoll('p', key)).screen()).toContain('Keys: ↑↓ Move');
});

test.each([
  ["New Game's question", ['n']],
  ['the rules', ['?']],
  ['the Players menu', ['p']],
  ['a name', [...toName, 'Zed']],
])('Esc at %s goes back with nothing changed', async (_, keys) => {
  const before = await (await afterOneRoll()).screen();
  const board = await afterOneRoll(...keys);
  expect(await board.screen()).not.toBe(before);
  await board.press(esc, 50);
  expect(await board.screen()).toBe(before);
  await board.press('r');
  expect([board.moves(), board.saved.length]).toEqual(['rr', 2]);
});

test("text at New Game's question answers nothing", async () => {
  const board = await afterOneRoll('n', 'yes please\r', paste('y'));
  expect([board.saved.length, await board.screen()]).toEqual([
    1,
    expect.stringContaining('Leave this game'),
  ]);
});

const playersMenu = async () => (await afterOneRoll('p')).labels();

test('keys that are typed ahead reach the menus that they open', async () => {
  const down = 'j'.repeat((await playersMenu()).indexOf('Set player 2 name'));
  expect((await afterOneRoll(`p${down}\rZed\r`)).saved.at(-1).players[1].name).toBe('Zed');
  expect(await (await afterOneRoll('ny')).screen()).toContain('Seed: demo-2');
});

test('the focus stays on its button through a hint, the rules and a menu', async () => {
  expect((await afterOneRoll('\t', 'h', '?', 'p', esc, '\r')).moves()).toBe('rs');
});

test.each([
  [['j', 'j', 'k'], 1],
  [['\x1b[F'], -1],
  [['j', 'j', '\x1b[H'], 0],
  [['\x1b[6~'], -1],
  [['k', '\x1b[5~', 'j'], 1],
  [['4', '1'], 0],
  [['j', '3', 'k'], 1],
  [['2', '9', '0'], 1],
])('in a menu, %j leaves the pointer on the item at %i', async (keys, index) => {
  const label = (await playersMenu()).at(index);
  expect(await (await afterOneRoll('p', ...keys)).pointed()).toBe(label);
});

describe('at a name', () => {
  const nameAfter = async (...keys) => (await afterOneRoll(...toName, ...keys, '\r')).saved.at(-1);

  test.each([
    [['Al語🎲', '\x7f\x7f'], 'Al'],
    [['\x7f\tAl'], 'Al'],
    [[paste('Zoë\nq\r\n')], 'Zoë q'],
    [['Old name \x17Al'], 'Old Al'],
    [['Zed\x15Al'], 'Al'],
    [['Aa\x1b[Dd\x01X\x1b[3~\x1b[C\x0b'], 'Xd'],
    [['кот'], 'кот'],
  ])('%j gives %s', async (keys, name) => {
    expect((await nameAfter(...keys)).players[0].name).toBe(name);
  });

  test('exit leaves', async () => {
    expect(await nameAfter('exit')).toBe('Exit');
  });

  test.each([paste, String])(
    'a long paste is answered with the limit, on one line',
    async (wrap) => {
      const board = await afterOneRoll(...toName, wrap('é'.repeat(1000)));
      expect(await board.screen()).toMatch(
        /\nA name must have 1 to 40 characters\.\n❯ Name of player 1: é{50}$/,
      );
    },
  );
});

describe('at the login', () => {
  async function login(...keys) {
    const board = await boardWith(setupOf(doubles));
    for (const key of keys) await board.press(key, 50);
    return board;
  }

  test('a full-width character counts as its plain form, and a paste is text', async () => {
    expect(await (await login('１\r', paste('D'), '\r', 'ｅ\r')).screen()).toContain(
      'Correct password.',
    );
  });

  test('a long paste is answered with the limit', async () => {
    expect(await (await login(paste('é'.repeat(3000)))).screen()).toContain(
      'An answer is one character.',
    );
  });

  test('Esc goes back', async () => {
    expect((await login('1', esc)).saved).toEqual(['Back']);
  });
});
