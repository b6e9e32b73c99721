// The pages of the main menu, as a player meets them.
import { doubles } from '../../src/games/doubles/index.js';
import { pig } from '../../src/games/pig/index.js';
import { people, playDoubles, playPig } from '../helpers/games.js';
import { saveHistory } from '../helpers/history.js';
import { answers, run } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

const inOutlines = { env: { NO_COLOR: '1' } };
const againstMouse = { players: [people[0], { name: 'Computer', strategy: 'hold:10' }] };
const adaBeatsMouse = playPig(pig, `2 s 5 5 s ${'6 '.repeat(17)}s`, againstMouse);
const evening = [playDoubles(doubles, '12 34 66 44'), adaBeatsMouse];

/** Gives the screen of each page, until the first comes round again. */
async function everyPage(terminal) {
  const seen = [terminal.screen()];
  for (;;) {
    terminal.press(key.right);
    await terminal.until(() => terminal.screen() !== seen.at(-1));
    if (terminal.screen() === seen[0]) return seen.join('\n\n');
    seen.push(terminal.screen());
  }
}

test.each([
  ['Rules', 'How to play', []],
  ['Statistics', 'Everybody', []],
  ['Statistics', 'Everybody', evening],
])('the pages of %s (%#)', async (item, shown, games) => {
  saveHistory(games);
  const terminal = openWindow('', inOutlines);
  await terminal.pick(item, shown);
  expect(await everyPage(terminal)).toMatchSnapshot();
});

test('the pages of a review', async () => {
  saveHistory([adaBeatsMouse]);
  const terminal = openWindow('', inOutlines);
  await terminal.follow(['History', 'Pig', 'Review'], 'Other mistakes');
  expect(await everyPage(terminal)).toMatchSnapshot();
});

test('in the smallest window a page is text, which scrolls to its end', async () => {
  const terminal = openWindow('', { columns: 30, rows: 10 });
  await terminal.waitFor('Doubles');
  await terminal.pick('Rules', /^How to play Pig\nRoll[^]*↑↓ More/);
  await terminal.answer(' ', /^How to play Pig\n[^]*next player\.\n↑↓ End/);
  await terminal.answer(key.right, /^How to play Doubles\nThrow/);
});

test.each([
  ['pig -y --goal 50 --variant big', /^How to play Big Pig\n.*bank 50 wins[^]*two 1s are worth 25/],
  [
    'demo doubles --double-five blank --stop-on-penalty --pace 60',
    /No score[^]*any throw that loses points/,
  ],
])('in %s, ? opens the rules in play, and then the keys', async (args, rules) => {
  const terminal = openWindow(args);
  await terminal.waitFor('? Rules');
  await terminal.answer('?', rules);
  await terminal.answer(key.right, /^The keys[^]*q +Exit/);
  await terminal.answer(key.escape, 'Seed:');
});

describe('History', () => {
  const daysAgo = (days) => new Date(Date.now() - days * 24 * 3600_000).toISOString();

  test('groups by day, and shows the game under the pointer while nothing else moves', async () => {
    saveHistory([
      { game: adaBeatsMouse, startedAt: '2020-12-26T19:40:00.000Z' },
      { game: playPig(pig, '6 s'), startedAt: daysAgo(0) },
      // This game was played last, but it is listed under the day on which it began.
      { game: evening[0], startedAt: daysAgo(1) },
    ]);
    const terminal = openWindow('');
    await terminal.pick('History', /6 banked[^]*^Today at \d\d:\d\d\.$/m);
    const menu = () => terminal.screen().split('\n').slice(12).join('\n').replace('❯', ' ');
    const first = menu();
    expect(first).toMatchSnapshot();
    await terminal.answer(
      key.up + key.down,
      /Round 1[^]*^Yesterday at .* Best throw: Ada, \+300\./m,
    );
    await terminal.answer(key.end, /104 banked[^]*^26 December 2020 at .* Best turn: Ada, 102\./m);
    expect(menu()).toBe(first);
  });

  test('says what would fill it', async () => {
    await openWindow('').pick('History', /No games yet[^]*Every game that you play is kept here/);
  });

  test('tells a screen reader the days too', async () => {
    saveHistory([{ game: adaBeatsMouse, startedAt: daysAgo(1) }]);
    const terminal = openWindow('--plain');
    await terminal.waitFor('Type a number');
    await terminal.answer('history\r', 'Yesterday:\n1. Pig. Ada beat Mouse, 104 to 10.');
  });
});

describe('a new best', () => {
  // With this seed, none of the first five dice is a 1.
  const game = 'pig -y --seat Ada --seat Bob --goal 10 --seed rec16';
  const news = /A new best! Ada's best turn\s+is now \d+, up\s+from 11\./;
  beforeEach(() => saveHistory([playPig(pig, '6 5 s', { goal: 10 })]));

  test.each([
    [80, 24],
    [30, 10],
  ])('is on the banner at %i by %i, and stays in the shell', async (columns, rows) => {
    const terminal = openWindow(`${game} --pace 0`, { columns, rows });
    await terminal.waitFor(askedToRoll());
    await terminal.answer('rrrrrs', news);
    expect(terminal.screen()).toMatch(/Game over: Ada wins[^]*What next\?/);
    await terminal.answer('q', '[exit 0]');
    expect(terminal.text()).toContain('A new best!');
  });

  test('is told to a screen reader, and is no part of what a script reads', async () => {
    expect((await run(`${game} --no-save`, answers('r r r r r s'))).lastLine).toMatch(/^Game over/);
    const terminal = openWindow(`${game} --plain`);
    await terminal.answer('r\r'.repeat(5) + 's\r', news);
  });

  test('is not told of a game that is not saved', async () => {
    const terminal = openWindow(`${game} --plain --no-save`);
    await terminal.answer('r\r'.repeat(5) + 's\r', 'What next?');
    expect(terminal.text()).not.toContain('new best');
  });
});

test('History calls a computer by its title, in the list and above it', async () => {
  saveHistory([playPig(pig, '1 6 6 s', { goal: 10, ...againstMouse })]);
  const terminal = openWindow('');
  await terminal.pick('History', /Best turn: Mouse, 12\.[^]*Mouse beat Ada/);
  expect(terminal.screen()).not.toContain('Computer');
});
