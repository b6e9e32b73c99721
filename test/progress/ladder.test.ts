import { mkdirSync, writeFileSync } from 'node:fs';
import { openSession } from '../../src/cli/open-session.js';
import { advance } from '../../src/engine/index.js';
import { pig } from '../../src/games/pig/index.js';
import { readRecord } from '../../src/storage/files.js';
import { makeLines } from '../../src/storage/record.js';
import { playPig } from '../helpers/games.js';
import { answers, json, run, sandbox, testContext, write } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { fakeUi } from '../helpers/ui.js';
import { openWindow } from '../helpers/window.js';

let gamesSaved = 0;

/** Saves a game in which the person has thrown 17 sixes, as if the seed had given them. */
function saveNearWin(
  strategy,
  { name = 'Ada', headStart = 0, hints = 0, dice = [], ...rules } = {},
) {
  const players = [
    { name, strategy: null },
    { name: 'Computer', strategy, headStart },
  ];
  const game = playPig(pig, '6 '.repeat(17), { players, ...rules });
  const startedAt = new Date(1000 * ++gamesSaved).toISOString();
  const lines = makeLines(game, { ...game.setup, dice, startedAt }).map((line, at) =>
    at >= 1 && at <= hints ? `${line}{"seat":1,"hint":true}\n` : line,
  );
  mkdirSync(sandbox.home, { recursive: true });
  write(`home/g${gamesSaved}x.jsonl`, lines.join(''));
  return `g${gamesSaved}x`;
}

const win = (strategy, how, moves = 's') =>
  run(`resume ${saveNearWin(strategy, how)}`, answers(moves));

async function winOnTheBoard(strategy, how, size) {
  const terminal = openWindow(`resume ${saveNearWin(strategy, how)} --pace 0`, size);
  await terminal.waitFor(askedToRoll());
  await terminal.answer('s', /❯ (Rematch|Next game)/);
  return terminal;
}

test('setup lists the five computers, the weakest first, with the record against each', async () => {
  await win('hold:10', { name: 'Dda' }, 'players 1 Ada s');
  await win('classic', { name: 'ADA', hints: 3 });
  await run('pig --player1 Ada --seed lose', answers('r s '.repeat(40).trim()));
  // None of these counts.
  await win('optimal', { name: 'Bob' });
  await win('optimal', { goal: 99 });
  await win('optimal', { headStart: 5 });
  await win('optimal', { hints: 4 });
  await win('optimal', { dice: [6] });
  expect((await run('stats')).stdout).toMatch(
    /^Ada\n +Ladder: has beaten Mouse and Classic\. Daredevil is next\./,
  );
  const terminal = openWindow('pig --player1 Ada');
  await terminal.pick('Opponent', 'Who will Ada play?');
  expect(terminal.screen()).toMatchSnapshot();
  await terminal.pick('Racer', /Opponent +Racer/);
  await terminal.pick('Goal', 'Another number');
  await terminal.pick('50', /Goal +50/);
  await terminal.pick('Opponent', 'counts only one-die games to 100');
  expect(terminal.screen()).not.toContain('beaten');
  await terminal.answer(key.escape, 'Start');
  await terminal.pick('Start', /Computer .*\n +Racer/);
});

test('a table with head starts is not on the ladder', async () => {
  await openWindow('pig --scores 5,0').pick('Opponent', 'counts only one-die games to 100');
});

test('a first win is celebrated, and the next computer is one choice away, even with a tally', async () => {
  await win('hold:10', { name: 'Bob' });
  await win('classic');
  const terminal = await winOnTheBoard('hold:10', {
    series: { startedAt: new Date(0).toISOString(), seed: 'demo', game: 1 },
    wins: 3,
  });
  expect(terminal.screen()).toContain('Ada beats Mouse for the first time! Classic is next.');
  expect(terminal.screen()).toMatch(/^ +Main menu\n +Exit$/m);
  expect(terminal.screen()).not.toMatch(/luck|mistake/);
  await terminal.pick('Play Classic', /Computer .*\n +Classic/);
});

test('the first win over Master makes a champion', async () => {
  const terminal = await winOnTheBoard('optimal', {}, { env: { NO_COLOR: '1' } });
  expect(terminal.screen()).toMatchSnapshot();
});

test('the smallest window still names the champion', async () => {
  const terminal = await winOnTheBoard('optimal', {}, { columns: 30, rows: 10 });
  expect(terminal.screen()).toMatch(/Ada +102[^]*Computer +0[^]*Champion/);
});

test.each([
  ['a second win', 'classic', {}, 'won'],
  ['a game to another goal', 'optimal', { goal: 101 }, 'wins'],
  ['a computer that is not on the ladder', 'hold:20', {}, 'won'],
  ['a game with four hints', 'optimal', { hints: 4 }, 'Ada had more than 3 hints, so'],
  ['a game with --dice', 'optimal', { dice: [6] }, 'The dice were chosen beforehand, so'],
])('%s gets the ordinary banner', async (_, strategy, how, words) => {
  await win('classic');
  writeFileSync(`${sandbox.home}/damaged.jsonl`, '{');
  const screen = (await winOnTheBoard(strategy, how)).screen();
  expect(screen).not.toMatch(/beats|Play /);
  expect(screen).toContain(words);
});

test('a game that is not saved is no first win', async () => {
  const { snapshot } = readRecord(`${sandbox.home}/${saveNearWin('optimal')}.jsonl`);
  const won = advance(snapshot, { kind: 'step', seat: 0, move: 'stand', faces: [] });
  const firstWinWith = async (flags) =>
    (await openSession(testContext(), fakeUi(), flags).coachAfter(won)).firstWin;
  expect([await firstWinWith({}), await firstWinWith({ save: false })]).toEqual([
    expect.anything(),
    undefined,
  ]);
});

test.each([[{ hints: 4 }], [{ dice: [6] }]])(
  'a game with %j gives no rating and no practice',
  async (how) => {
    await win('classic', how);
    expect((await json('stats')).players.map(({ costPerGame }) => costPerGame)).toEqual([
      null,
      null,
    ]);
    expect((await json('practice')).positions.filter(({ from }) => from)).toEqual([]);
  },
);

test('the next computer, once chosen, is the one that setup opens with', async () => {
  const setup = openWindow('pig --player1 Ada');
  await setup.pick('Start', askedToRoll());
  await (await winOnTheBoard('classic')).pick('Play Daredevil', askedToRoll());
  await openWindow('pig').waitFor(/Opponent +Daredevil/);
});

test('the main menu offers the next rung to whoever played last, below the two games', async () => {
  await win('hold:10');
  const terminal = openWindow('');
  await terminal.waitFor(/❯ Pig .*\n  Doubles .*\n  Play Classic +Next on Ada's ladder\n/);
  await terminal.pick('Play Classic', /^Pig, first to 100[^]*❯ Ada[^]*Computer .*\n +Classic/);
});

test.each([
  ['a champion', 'optimal', {}],
  ['a win that does not count', 'classic', { dice: [6] }],
])('the main menu offers no rung after %s', async (_, strategy, how) => {
  await win('hold:10', { name: 'Bob' });
  await win(strategy, how);
  const terminal = openWindow('');
  await terminal.waitFor('Watch a demo');
  expect(terminal.screen()).not.toContain('ladder');
});

test('with Hints on, setup says what that costs, and no hint is counted down', async () => {
  const terminal = openWindow('pig --seed rec16');
  await terminal.pick('Hints', 'games do not count for your level or the ladder');
  await terminal.pick('Start', askedToRoll());
  await terminal.answer('rrrr', /Stand, bank \d\d/);
  expect(terminal.raw()).toContain('Following the hints');
  expect(terminal.raw()).not.toMatch(/hints? left|From now on/);
});

test('the end of a rated game says how many are left before a level', async () => {
  await (await winOnTheBoard('classic')).waitFor('Ada will get a level after 4 more games.');
});
