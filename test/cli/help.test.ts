import { run } from '../helpers/program.js';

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
