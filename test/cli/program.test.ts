import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { answers, bin, fixture, run, runProcess, write } from '../helpers/program.js';

test.each([
  ['pgi', 'There is no command "pgi" in rollstand. Did you mean pig?'],
  ['pgi --goal 50', 'Did you mean pig?'],
  ['pig --gaol 50', "unknown option '--gaol' (Did you mean --goal?)"],
  ['demo dubles', 'Did you mean doubles?'],
  ['pig --goal 0x10', "'0x10' is invalid. The goal must be a whole number from 2 to 1000."],
  ['pig --goal 1', 'from 2 to 1000'],
  ['pig --goal 1e2', 'from 2 to 1000'],
  ['pig --goal', 'argument missing'],
  ['pig --pace -1', 'seconds from 0 to 60'],
  ['--pace 61', 'seconds from 0 to 60'],
  ['pig --opponent hold:', 'Did you mean hold:20?'],
  ['pig --opponent hold:101', 'from 1 to 100'],
  ['pig --opponent clasic', 'Did you mean classic?'],
  ['pig --opponent mine.js', 'Choose classic'],
  ['pig --players 7', 'from 1 to 6'],
  ['doubles --players 3', 'from 1 to 2'],
  ['doubles --first 2', "unknown option '--first'"],
  ['pig --players 3 --opponent classic', '--opponent needs one player'],
  ['pig --seat Ada', 'Give --seat 2 to 6 times, once for each seat, not 1 time'],
  [`pig ${[...'abcdefg'].map((name) => `--seat ${name}`).join(' ')}`, 'not 7 times'],
  ['pig --seat Bo --seat Al --seat Bo', 'Two players would be called Bo'],
  ['pig --seat Al=classic --seat Bo=optimal', 'must be a person'],
  ['pig --seat Al --seat Bo=clasic', 'Did you mean classic?'],
  ['pig --seat Al --seat =classic', 'A name must have'],
  ['pig --first 3', '--first 3 names no seat'],
  ['demo pig --first 3', '--first 3 names no seat'],
  ...['pig', 'demo pig', 'odds pig', 'match classic optimal'].map((command) => [
    `${command} --variant big --goal 201`,
    'can be 200 at most',
  ]),
  ['pig --scores 30', 'a number for each of the 2 seats, not 1'],
  ['demo pig --scores 0,100', 'must be less than the goal of 100'],
  ['pig --scores 3,-1', 'a whole number for each seat'],
  ['doubles --scores 1,0', "unknown option '--scores'"],
  ['pig --variant three', 'Choose one-die, two-dice or big'],
  ['pig --seat Al --seat Bo=bo.js', 'plays only in a match, or in a demo'],
  ['practice --count 101', 'from 1 to 100'],
  ['history --csv --json', 'cannot be used with'],
  ['odds pig --csv', '--csv needs --chart'],
  ['match rolls:0 classic', 'The N of rolls:N'],
  ['pig --wins 0', 'from 1 to 20'],
  ['doubles --wins 21', 'from 1 to 20'],
  ...['--players 2', '--player1 X', '--player2 X', '--opponent classic'].map((flag) => [
    `pig --seat Al --seat Bo ${flag}`,
    'cannot be used with',
  ]),
  ['demo --player1 X pig --seat Al --seat Bo', 'cannot be used with'],
  ['demo pig --export film.gif', 'must end in .svg or .cast'],
  ['pig --players 2 --opponent classic', '--opponent needs one player'],
  ['pig --player1 Ada --player2 Ada', 'Both players would be called Ada'],
  ['pig --dice 6,7', 'faces from 1 to 6'],
  ['pig extra', 'too many arguments'],
  ['doubles --goal 50', "unknown option '--goal'"],
  ['doubles --double-five blnk', 'Did you mean blank?'],
  ['demo pig --ending draw', 'Choose close or comeback.'],
  ['demo doubles --ending draw --dice 1', 'cannot be used with'],
  ['demo --dice 1 --json doubles --ending draw', 'cannot be used with'],
  ['--seed x history', 'history does not take --seed'],
  ['history --limit 0', 'whole number'],
  ['odds pig --score 100', 'below the goal of 100'],
  ['match classic', '2 to 200 strategies, not 1'],
  ['match hold:1..100 hold:1..100 classic', '2 to 200 strategies, not 201'],
  ['match hold:30..15', 'Did you mean hold:15..30?'],
  ['match classic optiml', '"optiml" is not a strategy.'],
])('%s exits with 2 and says: %s', async (args, cause) => {
  expect(await run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('without a terminal, the bare command prints the help', async () => {
  expect(await run('')).toEqual(await run('--help'));
  expect(await run('--version')).toMatchObject({ status: 0, stdout: '1.0.0\n' });
});

test('every command has an example in its help, and the example works', async () => {
  await run('pig --goal 5 --dice 6', answers('r s'));
  const commands = (await run('--help')).stdout
    .split('Commands:')[1]
    .match(/(?<=^ {2})(?!help|rollstand)\w+/gm);
  expect(commands).toEqual(expect.arrayContaining(['pig', 'doubles', 'resume', 'match']));
  for (const command of [...commands, 'demo pig', 'demo doubles', 'odds pig', 'odds doubles']) {
    if (command === 'resume') await run('pig --dice 6', answers('r exit'));
    const [, example] = /Example:\n {2}rollstand (.*)/.exec(
      (await run(`${command} --help`)).stdout,
    );
    expect([example, (await run(example, 'exit\n')).status]).toEqual([
      expect.stringContaining(command),
      0,
    ]);
  }
});

test('the help of Doubles gives the password, and says that it protects nothing', async () => {
  expect((await run('doubles --help')).stdout).toMatch(/21DiceGame21[^]*protects nothing/);
});

test('a decimal comma is a pace, and flags of the look go before or after the command', async () => {
  expect((await run('pig --pace 0,5', 'exit\n')).status).toBe(0);
  expect((await run('--ascii odds doubles')).stdout).toMatch(/^[\n -~]+$/);
  expect(await run('odds --ascii doubles')).toEqual(await run('odds doubles --ascii'));
});

test('escape codes never reach the terminal', async () => {
  const escape = '\x1b]0;x\x07\x9b2J';
  const record = readFileSync(fixture('pig-left'), 'utf8').replace(
    '"roll"',
    JSON.stringify(escape),
  );
  const attempts = [
    await run(['pig', '--player1', escape]),
    await run(['pig', '--seed', escape]),
    await run([escape]),
    await run(['pig', `--${escape}`]),
    await run(['replay', escape]),
    await run(['replay', write(`${escape}.jsonl`, record)]),
    await run([
      'match',
      'classic',
      write('bad.mjs', `export default () => { throw new Error(${JSON.stringify(escape)}) }`),
    ]),
    await run('pig', `${escape}\nplayers\n${escape}\n1\n${escape}\n`),
    await run('doubles', `${escape}\n`),
  ];
  for (const { status, stdout, stderr } of attempts) {
    expect(status).toBeGreaterThan(0);
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test.each([
  [{}, '', false],
  [{ FORCE_COLOR: '1' }, '', true],
  [{ FORCE_COLOR: '1' }, '--no-color', false],
  [{ FORCE_COLOR: '1' }, '--json', false],
])('in a pipe, with %j and "%s", colour is %s', async (env, flags, coloured) => {
  expect((await run(`demo pig --seed demo ${flags}`, '', env)).stdout.includes('\x1b[')).toBe(
    coloured,
  );
});

test('a suggested command begins with npx . for somebody who started that way', () => {
  const env = { npm_lifecycle_event: 'npx', npm_lifecycle_script: 'rollstand' };
  const { stderr } = runProcess('pig --dice 2', answers('r exit'), {
    env,
    cwd: dirname(dirname(bin)),
  });
  expect(stderr).toMatch(/: npx \. resume \w+\n$/);
});

const long = 'x y'.repeat(2000);

test.each([
  [['pig', '--player1', long], 'A name must have'],
  [['pig', `--seat=${long}`], 'A name must have'],
  [['pig', '--dice', Array(10_001).fill(6).join()], 'at most 10,000 faces'],
  [['pig', '--dice', ...Array(150_000).fill('6')], 'at most 10,000 faces'],
  [['pig', '--seed', `a${'-2'.repeat(50_000)}`], '10,000 characters at most'],
  [['pig', `--${long}`], 'unknown option'],
  [[long], 'There is no command'],
  [['match', long, 'classic'], 'is not a strategy'],
  [['resume', long], 'No saved game'],
  [['pig', '--record', long], 'Cannot write'],
])('a long value (%#) gets a short refusal that names the cause', async (args, cause) => {
  const { status, stderr } = await run(args);
  expect([[1, 2].includes(status), stderr.length < 250, stderr]).toEqual([
    true,
    true,
    expect.stringContaining(cause),
  ]);
});

test('a suggested command keeps the flags that npx needed', async () => {
  const env = {
    ...{ npm_lifecycle_event: 'npx', npm_lifecycle_script: 'rollstand' },
    ...{ npm_config_yes: 'true', npm_config_allow_git: 'all' },
  };
  const { stderr } = await run('pig --dice 2', answers('r exit'), env);
  expect(stderr).toMatch(/: npx --yes --allow-git=all \S+ resume \w+\n$/);
});
