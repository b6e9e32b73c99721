import { commandLine } from '../../src/cli/suggestions.js';
import { run, shell } from '../helpers/program.js';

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
