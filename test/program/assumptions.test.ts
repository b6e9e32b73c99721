// Where shells, libraries and builds of Node differ from what one might assume.
import { commandLine } from '../../src/cli/suggestions.js';
import { answers, run, runProcess, shell, write } from '../helpers/program.js';
import { askedToRoll } from '../helpers/screen.js';
import { openTerminal } from '../helpers/terminal.js';

test('an empty FORCE_COLOR puts no escape codes on a pipe', async () => {
  expect((await run('demo pig --seed demo', '', { FORCE_COLOR: '' })).stdout).toMatch(/^[\n -~]+$/);
});

test.each([
  ['linux', '=x', `'=x'`],
  ['linux', 'a=b,c@d', 'a=b,c@d'],
  ['win32', 'k7mq-3', 'k7mq-3'],
  ['win32', '6,6', '"6,6"'],
  ['win32', '@ada', '"@ada"'],
  ['win32', '1kb', '"1kb"'],
  ['win32', "it's $5", `'it''s $5'`],
])('on %s, the word %s is suggested as %s', (platform, word, quoted) => {
  expect(commandLine({ env: {}, platform }, word)).toBe(`rollstand ${quoted}`);
});

test('the command for a seed that looks like a flag repeats the demo', async () => {
  const { stdout, stderr } = await run('demo pig --goal 10 --seed=--json');
  expect(shell(stderr.split(': ')[1]).stdout).toBe(stdout);
});

test.each(['demo pig', 'odds doubles', 'pig', 'demo'])(
  'help %s is the help of that command',
  async (words) => {
    expect(await run(`help ${words}`)).toMatchObject({
      status: 0,
      stdout: (await run(`${words} --help`)).stdout,
    });
  },
);

test.each([
  ['help nosuch', 'There is no command "nosuch" in rollstand.\n'],
  ['help demo pog', 'There is no command "pog" in demo. Did you mean pig?\n'],
])('%s gives the cause', async (words, stderr) => {
  expect(await run(words)).toMatchObject({ status: 2, stdout: '', stderr });
});

test('ASCII never reaches Intl.Segmenter', async () => {
  write('small-icu.cjs', 'Intl.Segmenter = class { segment() { process.exit(99); } }');
  const env = { NODE_OPTIONS: '-r ./small-icu.cjs' };
  const long = 'x'.repeat(40);
  expect(
    runProcess('doubles --seed demo', answers(`xx 1 D e players 1 ${long}x ${long} exit`), { env })
      .status,
  ).toBe(0);
  expect(runProcess(`pig --player1 ${long}e\u0301`, '', { env }).status).toBe(99);

  const terminal = openTerminal(`pig -y --player1 ${long}`, { env, columns: 40 });
  await terminal.waitFor(askedToRoll());
  await terminal.answer('?', 'How to play Pig');
  await terminal.answer('?', askedToRoll());
  await terminal.answer('p', 'Set player 1');
  await terminal.pick('Set player 1', 'Name of player');
  await terminal.answer(`${long}yz\x7f\r`, 'A name must');
  await terminal.answer('\x04', '[exit 0]');
});

test.each([
  ['18.20.4', /^rollstand needs Node 20 from 20\.17, .* and this is 18\.20\.4\.\n$/],
  ['21.6.2', /^rollstand needs Node /],
  [
    '22.13.0',
    /^rollstand stopped because of a fault.*\nNo game was under way\.\nrollstand [\d.]+, Node 22\.13\.0.*\nReferenceError: crypto.*\n[^]* at (\w+\.)?randomText /,
  ],
])('on Node %s, a fault is explained, and what works still runs', (node, sentence) => {
  const versions = `Object.defineProperty(process, 'versions', { value: { ...process.versions, node: '${node}' } });`;
  const env = { NODE_OPTIONS: `-r ./${write('old.cjs', `${versions} delete globalThis.crypto;`)}` };
  expect(runProcess('pig', 'exit\n', { env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(sentence),
  });
  expect(runProcess('odds pig', '', { env })).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['', /The game is saved\. To resume it: rollstand resume \w+\n/],
  ['--no-save', /The game is not saved\.\n/],
])(
  'with "%s", a fault in a drawing puts the terminal back, and is told with its trace',
  async (flag, saving) => {
    // The large 5 of the first hand is the first thing to ask for the capitals of "5".
    const breakFives = `const real = String.prototype.toUpperCase;
    String.prototype.toUpperCase = function () { if (this == '5') throw new Error('planted'); return real.call(this); };`;
    const env = { NODE_OPTIONS: `-r ./${write('fault.cjs', breakFives)}` };
    const terminal = openTerminal(`pig -y --seed demo ${flag}`, { env, columns: 150, rows: 40 });
    await terminal.waitFor(askedToRoll());
    await terminal.answer('r', '[exit 1]');
    expect([terminal.isOnBoard(), terminal.isCursorShown()]).toEqual([false, true]);
    expect(terminal.text()).toMatch(
      new RegExp(
        `fault of its own.*\n${saving.source}rollstand [\\d.]+, Node .*\nError: planted[^]*at lettersIn `,
      ),
    );
  },
);
