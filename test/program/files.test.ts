// What other programs, and the system, do to saved games.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  answers,
  asStranger,
  fixture,
  json,
  run,
  runProcess,
  sandbox,
  save,
  savedFiles,
  start,
  write,
} from '../helpers/program.js';

const inside = (name) => join(sandbox.folder, name);
const textOf = (name) => readFileSync(fixture(name), 'utf8');
const firstLines = (text, count) => `${text.split('\n').slice(0, count).join('\n')}\n`;

test.each([
  ['as it was written', ''],
  ['with a cut line, so that it is written anew', '{"seat":2,"move":"ro'],
])('a record %s keeps its mode, and its link', async (_, tail) => {
  mkdirSync(sandbox.home);
  write('kept.txt', textOf('pig-unfinished') + tail);
  chmodSync(inside('kept.txt'), 0o600);
  symlinkSync('../kept.txt', inside('home/linked.jsonl'));
  await run('resume', answers('s exit'));
  expect(lstatSync(inside('home/linked.jsonl')).isSymbolicLink()).toBe(true);
  expect(statSync(inside('kept.txt')).mode & 0o777).toBe(0o600);
  expect((await json('replay kept.txt')).scores).toEqual([11, 5]);
});

test('a claim that a crash left is not in the way', async () => {
  save({ game: 'pig-unfinished' });
  write('home/game.jsonl.0.claim', '');
  await run('resume', answers('s exit'));
  expect(await json('history')).toMatchObject([{ id: 'game', scores: [11, 5] }]);
  expect(readdirSync(sandbox.home)).toEqual(['game.jsonl']);
});

describe('copies', () => {
  const whole = textOf('pig-finished');
  const conflict = 'abc123.sync-conflict-20261225';

  test.each([
    ['the same', whole, whole, conflict, 'abc123'],
    [
      'the same, under any name',
      whole,
      whole.replaceAll('\n', '\r\n'),
      'other',
      expect.any(String),
    ],
    ['behind', whole, firstLines(whole, 5), conflict, 'abc123'],
    ['ahead', firstLines(whole, 5), whole, conflict, conflict],
  ])('a copy that is %s is one game', async (_, original, copy, name, id) => {
    mkdirSync(sandbox.home);
    write('home/abc123.jsonl', original);
    write(`home/${name}.jsonl`, copy);
    expect(await json('history')).toMatchObject([{ id, finished: true }]);
    expect([(await json('stats')).games, (await json('replay abc')).finished]).toEqual([1, true]);
    expect((await run('resume')).stderr).toBe('There is no unfinished game to resume.\n');
  });

  test('a copy that went its own way is another game', async () => {
    save({ abc123: 'pig-unfinished' });
    const text = readFileSync(savedFiles()[0], 'utf8');
    await run('resume', answers('r exit'));
    write(`home/${conflict}.jsonl`, `${text}{"seat":2,"move":"stand"}\n`);
    expect(await json('history')).toHaveLength(2);
  });
});

describe('--record', () => {
  test('a file that another program makes before the first roll is left alone', async () => {
    const game = start('pig --record x.txt');
    await game.waitFor('Type roll');
    write('x.txt', 'Mine');
    game.type('r exit');
    expect((await game.ended).stderr).toMatch(/^Warning: .* x\.txt: another program .* left alone/);
    expect(readFileSync(inside('x.txt'), 'utf8')).toBe('Mine');
  });

  test('a folder that cannot be written is found before play', () => {
    mkdirSync(inside('shut'), { mode: 0o555 });
    expect(runProcess('pig --record shut/x.txt', 'r\n', asStranger())).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'Cannot write the record "shut/x.txt": permission denied.\n',
    });
  });

  test.each(['--no-save', '-y', '--no-sav'])(
    '%s is not taken for the name of a file',
    async (flag) => {
      expect(await run(`pig --record ${flag}`, 'r\n')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('--record needs a value'),
      });
      expect(existsSync(inside(flag))).toBe(false);
    },
  );
});

describe('the data folder', () => {
  test('a relative XDG_DATA_HOME is ignored, and a new folder is private', () => {
    const env = { ROLLSTAND_HOME: '', HOME: sandbox.home, XDG_DATA_HOME: 'data' };
    runProcess('pig', answers('r exit'), { env });
    const folder = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
    expect(statSync(join(sandbox.home, folder, 'rollstand')).mode & 0o777).toBe(0o700);
    expect(existsSync(inside('data'))).toBe(false);
  });

  test.each([
    ['--no-save', {}, /^$/],
    ['', { ROLLSTAND_HOME: 'home' }, /^The game is saved/],
    ['', {}, /^Warning: cannot save the game\. This user has no home .* ROLLSTAND_HOME/],
  ])('a user with no home plays, with "%s" and %j', (flag, variables, message) => {
    write('homeless.cjs', `require('os').homedir = () => { throw new Error('ENOENT'); }`);
    const env = { ROLLSTAND_HOME: '', NODE_OPTIONS: '-r ./homeless.cjs', ...variables };
    const { status, stderr } = runProcess(`pig --seed demo ${flag}`, answers('r exit'), { env });
    expect([status, stderr]).toEqual([0, expect.stringMatching(message)]);
  });
});

test('Ctrl-C ends a search through many games', async () => {
  mkdirSync(sandbox.home);
  // Each is named as damaged. That fills the pipe, so the search cannot end before it is read on.
  for (let n = 0; n < 1500; n++)
    writeFileSync(inside(`home/${'x'.repeat(200)}${n}.jsonl`), 'rubbish');
  const search = start('review');
  await new Promise((resolve) => search.child.stderr.once('data', resolve));
  search.child.kill('SIGINT');
  expect((await search.ended).status).toBe(130);
});

test.each([
  ['Windows-1251', Buffer.from(answers('r players 1 \xcc\xe0\xf8\xe0 r'), 'latin1'), 4, 1],
  ['Windows-1251 with no last line end', Buffer.from('r\r\nplayers\r\n1\r\n\xe0', 'latin1'), 4, 1],
  ['UTF-16 with no byte order mark', Buffer.from(answers('r r'), 'utf16le'), 1, 0],
])(
  'piped answers in %s are refused at the line, and what was played is saved',
  async (_, input, line, games) => {
    const { status, stderr } = await run('pig --seed demo', input);
    expect([status, stderr.split('\n')[0]]).toEqual([
      1,
      `The input, line ${line}: The text is not UTF-8, so save it as UTF-8.`,
    ]);
    expect((await json('history')).map(({ players }) => players)).toEqual(
      Array(games).fill(['Player 1', 'Computer']),
    );
  },
);
