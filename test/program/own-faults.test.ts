import { runProcess, write } from '../helpers/program.js';
import { askedToRoll } from '../helpers/screen.js';
import { openTerminal } from '../helpers/terminal.js';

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
        `fault of its own.*\n${saving.source}rollstand [\\d.]+, Node .*\nError: planted[^]*at [a-z]+[A-Z]\\w+ \\(.*main\\.cjs`,
      ),
    );
  },
);
