// Strategy files, and spreadsheets.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { settle } from '../../helpers/clock.js';
import {
  answers,
  environment,
  json,
  run,
  sandbox,
  save,
  start,
  until,
  write,
} from '../../helpers/program.js';
import { startProgram } from '../../helpers/system.js';

const inside = (name) => join(sandbox.folder, name);
const hold22 = "({ turnTotal }) => (turnTotal >= 22 ? 'stand' : 'roll')";

function classOf(files) {
  mkdirSync(inside('class'));
  for (const [name, source] of Object.entries(files)) write(`class/${name}`, source);
}

test('every way of writing a file plays, and copies share a rank', async () => {
  const ways = ['js', 'mjs', 'cjs'].flatMap((ending) => [
    [`module.${ending}`, `export default ${hold22}`],
    [`script.${ending}`, `module.exports = ${hold22}`],
  ]);
  classOf({
    ...Object.fromEntries(ways),
    'from windows.js': `\ufeffconst fs = require('node:fs');\r\nmodule.exports = ${hold22};\r\n`,
    'wide.js': Buffer.from(`\ufeffimport 'node:fs';\nexport default ${hold22}`, 'utf16le'),
    'clone.js': `export default (position) => (${hold22})(structuredClone(position))`,
    '._module.js': '\0\x05',
  });
  const { strategies, first, disqualified } = await json('match class hold:22 --goal 30');
  expect([strategies.length, strategies[0], disqualified]).toEqual([10, 'class/clone.js', []]);
  expect(first.flat()).toEqual(first.flat().map(() => expect.closeTo(first[9][9], 12)));
  expect(
    (await run('match class hold:22 --goal 30')).stdout.match(/^ +1  \D.*50\.00%/gm),
  ).toHaveLength(10);
});

test('a file is asked only after a roll, stands by itself to win, and gets rolls and variant', async () => {
  write(
    'mine.js',
    `export default ({ score, turnTotal, goal, rolls, variant }) => {
    if (turnTotal < 2 || score + turnTotal >= goal || variant !== 'big') throw new Error('asked out of turn');
    return rolls >= 3 ? 'stand' : 'roll';
  };`,
  );
  expect((await json('match mine.js keep-pace --variant big')).first).toEqual(
    (await json('match rolls:3 keep-pace --variant big')).first,
  );
});

/** Starts a match whose time limits run only when `tick` is called, however busy the machine is. */
function startMatch(words) {
  const [seen, clocks] = [{ stdout: '', stderr: '' }, []];
  const { ended } = startProgram({
    args: ['match', ...words],
    env: environment(),
    onOutput: (name, text) => (seen[name] += text.replaceAll(`${sandbox.folder}/`, '')),
    every: (_, action) => (clocks.push(action), () => undefined),
  });
  return {
    tick: () => clocks.forEach((action) => action()),
    ended: ended.then((status) => ({ status, ...seen })),
  };
}

test.each([
  ['to load', 'MARK; setInterval(() => {}, 99); await new Promise(() => {});'],
  ['to answer', 'export default () => { MARK; for (;;); }'],
])('a file that takes too long %s is disqualified', async (what, source) => {
  const mark = `fs.writeFileSync(${JSON.stringify(inside('started'))}, '')`;
  write('slow.js', `import fs from 'node:fs'; ${source.replace('MARK', mark)}`);
  const contest = startMatch([inside('slow.js'), 'classic', 'mouse']);
  await until(
    () => existsSync(inside('started')),
    () => 'The file never ran.',
  );
  await settle();
  for (let tenths = 0; tenths <= 50; tenths++) contest.tick();
  expect((await contest.ended).stderr).toContain(
    `slow.js is disqualified. It took more than 5 seconds ${what}.`,
  );
});

test('broken files are disqualified with reasons, and the rest are ranked', async () => {
  classOf({
    'await-idle.js': 'await new Promise(() => {});',
    'async.js': "export default async () => { throw new Error('late') }",
    'buffers.js':
      'const all = []; export default () => { for (;;) all.push(Buffer.alloc(1e7, 1)) }',
    'capital.js': "export default () => 'Roll'",
    'curly.js': 'export default () =>\n  ‘roll’;',
    'exit.js': 'export default () => process.exit(0)',
    'good.js': `export default ${hold22}`,
    'grows.js': 'const all = []; export default () => { for (;;) all.push(Array(1e4).fill(all)) }',
    'helper.js':
      '// This function helps.\nconst behind = (p) => p.score < 9;\nfunction choose() {}',
    'inner.js': "export default ({ me }) => (me.score > 9 ? 'stand' : 'roll')",
    'killed.js': "process.kill(process.pid, 'SIGTERM')",
    'logs.js': "console.error('invalid size'); process.exit(1)",
    'named.js': "export function play() { return 'roll' }",
    'none.js': "const choose = (position) => 'roll'",
    'nothing.js': 'export default () => {}',
    'random.js':
      "export default ({ turnTotal }) => (turnTotal > 2 || Math.random() < 0.5 ? 'stand' : 'roll')",
    'syntax.cjs': "module.exports = () => {\n  return 'roll'\n}}",
    'throws.js':
      "export default ({ turnTotal }) => {\n  if (turnTotal > 6) oops();\n  return 'roll';\n}",
    'top.js': "\nthrow new Error('early')",
    'true.js': 'export default () => true',
  });
  const { status, stdout, stderr } = await startMatch([
    inside('class'),
    'missing.js',
    'classic',
    '--json',
  ]).ended;
  const { strategies, disqualified } = JSON.parse(stdout);
  expect([status, strategies]).toEqual([1, ['class/good.js', 'classic']]);
  expect(
    disqualified.filter(
      ({ name, reason }) => !stderr.includes(`${name} is disqualified. ${reason}\n`),
    ),
  ).toEqual([]);
  expect(stderr).toMatchInlineSnapshot(`
   class/logs.js: invalid size
   class/async.js is disqualified. At score 0, opponentScore 0, turnTotal 2, goal 100 and variant one-die, it answered a promise. It must return 'roll' or 'stand', and cannot be async.
   class/await-idle.js is disqualified. It never finished loading, because an await in it waits for a promise that is never settled.
   class/buffers.js is disqualified. It needed more than 256 MB of memory. Look for a list that grows for ever.
   class/capital.js is disqualified. At score 0, opponentScore 0, turnTotal 2, goal 100 and variant one-die, it answered 'Roll'. It must return 'roll' or 'stand'.
   class/curly.js is disqualified. It has a syntax error at line 2: Invalid or unexpected token. Make the curly quotes there straight, like '.
   class/exit.js is disqualified. It ended its own process before it had answered. Take out any process.exit.
   class/grows.js is disqualified. It needed more than 256 MB of memory. Look for a list that grows for ever.
   class/helper.js is disqualified. It has no function as its default export. It has the functions behind and choose. Add a line at its end with the name of your strategy: export default NAME;
   class/inner.js is disqualified. At score 0, opponentScore 0, turnTotal 2, goal 100 and variant one-die, it threw an error at line 1: Cannot read properties of undefined (reading 'score'). It reads the field me, which does not exist. The nearest that does is score.
   class/killed.js is disqualified. Its process was ended by SIGTERM before it had answered.
   class/logs.js is disqualified. It ended its own process before it had answered. Take out any process.exit.
   class/named.js is disqualified. It has no function as its default export. Add this line at its end: export default play;
   class/none.js is disqualified. It has no function as its default export. Add this line at its end: export default choose;
   class/nothing.js is disqualified. At score 0, opponentScore 0, turnTotal 2, goal 100 and variant one-die, it answered nothing (undefined). It must return 'roll' or 'stand'.
   class/random.js is disqualified. It calls Math.random. Its answer must depend on its argument alone.
   class/syntax.cjs is disqualified. It has a syntax error at line 3: Unexpected token '}'.
   class/throws.js is disqualified. At score 0, opponentScore 0, turnTotal 7, goal 100 and variant one-die, it threw an error at line 2: oops is not defined.
   class/top.js is disqualified. While loading, it threw an error at line 2: early.
   class/true.js is disqualified. At score 0, opponentScore 0, turnTotal 2, goal 100 and variant one-die, it answered true. It must return 'roll' or 'stand'.
   missing.js is disqualified. It cannot be read: no such file or directory.
   Disqualified: 20 files, for the reasons above.

  `);
  expect(await run('match class/true.js classic')).toMatchObject({ status: 1, stdout: '' });
});

test('a file that logs plays, and one that takes the wrong arguments gets a warning', async () => {
  classOf({
    'logs.js': `export default (p) => { console.log('hand', p.turnTotal); process.stdout.write('x'); return (${hold22})(p) }`,
    'three.js':
      "export default function (score, opponentScore, turnTotal) { return turnTotal >= 20 ? 'stand' : 'roll' }",
  });
  const { status, stdout, stderr } = await run('match class --json');
  expect([status, JSON.parse(stdout).strategies.length]).toEqual([0, 2]);
  expect(stderr).toMatchInlineSnapshot(`
   class/logs.js: hand 6
   class/logs.js: x
   class/logs.js: hand 12
   class/logs.js: x
   class/logs.js: hand 18
   class/logs.js: (the rest of what it logs is not shown)
   Warning about class/three.js: It never stands, until that wins. Its function gets one object, with the fields score, opponentScore, turnTotal, goal, rolls and variant.

  `);
});

test('each field that is read and does not exist gets a warning, with the nearest that does', async () => {
  classOf({
    'ada.js':
      "export default (p) => (p.turnTotal >= (p.points < p.opponentScore ? 15 : 10) ? 'stand' : 'roll')",
    'late.js':
      "export default (p) => (p.rolls > 3 || (p.score === 16 && p.opponentScore === 7 && p.varient) ? 'stand' : 'roll')",
    'sound.js': `export default (p) => { console.log(p, String(p), JSON.stringify(p)); p.mine = 1; return p.mine && (${hold22})(p) }`,
  });
  const { status, stderr } = await run('match class --goal 25');
  expect([status, stderr.match(/^Warning.*/gm)]).toEqual([
    0,
    [
      'Warning about class/ada.js: It reads the field points, which does not exist. The nearest that does is score.',
      'Warning about class/late.js: It reads the field varient, which does not exist. The nearest that does is variant.',
    ],
  ]);
});

test('a file that looks at its opponent only late in the game is asked about every opponent', async () => {
  const choose =
    "p.turnTotal >= (p.score > 30 && p.opponentScore > 30 ? 99 : 10) ? 'stand' : 'roll'";
  write('late.js', `export default (p) => (${choose})`);
  write('always.js', `export default ({ ...p }) => (${choose})`);
  const [late, always, mouse] = (await json('match late.js always.js hold:10 --goal 50')).overall;
  expect(late).toBeCloseTo(always, 12);
  expect(late).not.toBeCloseTo(mouse, 3);
});

test('the time limit is for a number of answers, so it does not grow stricter with the goal', () => {
  // Before it gets past a score of 0, it takes longer than a report of progress has to wait.
  const source = `let answers = 0; export default ({ score, opponentScore, turnTotal }) => {
    if (score > 0) process.exit();
    if (++answers % 5000 === 2500) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 110);
    return turnTotal >= 20 + (opponentScore % 2) ? 'stand' : 'roll';
  }`;
  const args = [
    'dist/strategy-process.cjs',
    '{"goal":320,"variant":"one-die"}',
    inside(write('thinker.js', source)),
  ];
  const { output } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  expect(`${output[3]}`.match(/"isLoaded":true/g).length).toBeGreaterThanOrEqual(4);
});

test('a warning names what a folder holds besides strategy files', async () => {
  const source = `export default ${hold22}`;
  classOf({ 'ada.js': source, 'cy.js.txt': source, dee: source, 'gus.ts': source, '.hidden': '' });
  for (const folder of ['eve', 'old.js']) mkdirSync(inside(`class/${folder}`));
  write('class/eve/pig.js', source);
  const { status, stdout, stderr } = await run('match class classic --json');
  expect([status, JSON.parse(stdout).strategies]).toEqual([0, ['class/ada.js', 'classic']]);
  expect(stderr).toMatch(
    /^Warning: passed over cy.js.txt, dee, eve\/, gus.ts and old.js\/ in class\. .*\n$/,
  );
});

test.each([
  ['class/*.js', 2],
  ['class/* classic', 2],
  ['class/*.js classic', 1],
  ['class/*.js classic optimal', 1],
])('match %s, which no shell has expanded, says to name the folder', async (words, status) => {
  expect(await run(`match ${words}`)).toMatchObject({
    status,
    stderr: expect.stringContaining('Name the folder instead: class\n'),
  });
});

test('a name that lacks its ending gets the file', async () => {
  write('alice.js', '');
  expect(await run('match alice classic')).toMatchObject({
    status: 2,
    stderr: '"alice" is not a strategy. Did you mean the file alice.js?\n',
  });
});

test('a file with another ending is told which ones are taken', async () => {
  expect(await run(`match ${write('a.js.txt', '')} classic`)).toMatchObject({
    status: 2,
    stderr:
      '"a.js.txt" is not a strategy. A match takes only files that end in .js, .mjs or .cjs.\n',
  });
});

test.each(['SIGINT', 'SIGKILL'])('%s leaves no process behind', async (signal) => {
  // A connection closes when its process ends, however that happens.
  const server = createServer().listen(inside('socket'));
  write(
    'loop.js',
    "import net from 'node:net'; await new Promise((go) => net.connect('socket', go)); for (;;);",
  );
  // With the time limit stopped, nothing but the signal can end the file's process.
  write('no-time-limit.cjs', 'globalThis.setInterval = () => undefined;');
  const contest = start('match loop.js classic', ['--require', './no-time-limit.cjs']);
  const [connection] = await once(server, 'connection');
  const closed = once(connection.resume(), 'close');
  contest.child.kill(signal);
  expect((await contest.ended).status).toBe(signal === 'SIGINT' ? 130 : null);
  await closed;
  server.close();
});

test('the final replays with its files gone, and no record loads one', async () => {
  write('ada.js', `export default ${hold22}`);
  write('sam.js', "export default ({ rolls }) => (rolls < 4 ? 'roll' : 'stand')");
  const played = await json(
    'demo pig --seed final --seat Ada=ada.js --seat Sam=sam.js --record final.txt',
  );
  expect(played).toEqual(await json('demo pig --seed final --seat Ada=hold:22 --seat Sam=rolls:4'));
  for (const file of ['ada.js', 'sam.js']) rmSync(inside(file));
  expect(await json('replay final.txt')).toEqual(played);

  mkdirSync(sandbox.home);
  write(
    'home/cut.jsonl',
    readFileSync(inside('final.txt'), 'utf8').split('\n').slice(0, 3).join('\n'),
  );
  expect([(await run('resume')).status, (await run('resume cut')).stderr]).toEqual([
    1,
    expect.stringContaining('played by a strategy file'),
  ]);
  expect(await run('demo pig --seat Ada=ada.js --seat Sam')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ada.js cannot play'),
  });
});

describe('--csv', () => {
  async function sheet(args) {
    const { stdout } = await run(`${args} --csv`);
    expect(stdout).toMatch(/^\ufeff([^\r\n]+\r\n)+$/);
    return parse(stdout, { bom: true });
  }

  test('history has a row for each seat, with formulas disarmed and numbers left alone', async () => {
    await run('pig --dice 6', answers('r exit'));
    await run(
      ['doubles', '--seed', 'demo', '--player1', '=1+1', '--player2', 'Zoë, "Z"'],
      answers('1 D e r r r r r r'),
    );
    const [{ id, startedAt }] = await json('history');
    expect(await sheet('history --limit 1')).toEqual([
      'id,startedAt,game,seed,finished,seat,name,strategy,score,tiebreak,won'.split(','),
      [id, startedAt, 'doubles', 'demo', '1', '1', "'=1+1", '', '122', '', '1'],
      [id, startedAt, 'doubles', 'demo', '1', '2', 'Zoë, "Z"', '', '-50', '', '0'],
    ]);
    expect((await sheet('history')).at(-1).slice(4)).toEqual([
      '0',
      '2',
      'Computer',
      'classic',
      '0',
      '',
      '0',
    ]);
  });

  test("history gives each seat's own tiebreak", async () => {
    save({ game: 'doubles-finished' });
    const rows = parse((await run('history --csv')).stdout, { bom: true, columns: true });
    expect(rows.map(({ tiebreak }) => tiebreak)).toEqual(['10', '14']);
  });

  test('match has the best first, and the chart every pair of scores', async () => {
    const { overall } = await json('match hold:1..2 classic');
    expect(await sheet('match hold:1..2 classic')).toEqual([
      ['rank', 'strategy', 'overall'],
      ['1', 'classic', `${overall[2]}`],
      ['2', 'hold:1', `${overall[0]}`],
      ['2', 'hold:2', `${overall[1]}`],
    ]);
    const chart = await sheet('odds pig --chart');
    expect([chart.length, chart[0], chart[1 + 4149]]).toEqual([
      10_001,
      ['score', 'against', 'standAt'],
      ['41', '49', '22'],
    ]);
  });
});

test('for a screen reader, the grid of a small match is in sentences', async () => {
  expect((await run('match classic hold:10 --plain')).lastLine).toMatch(
    /^Starter: hold:10; classic: \d\d\.\d\d%; hold:10: 5\d\.\d\d%\.$/,
  );
});

test('a file that takes its strategy from rollstand is ranked as that strategy is', async () => {
  mkdirSync(inside('node_modules'));
  symlinkSync(process.cwd(), inside('node_modules/rollstand'));
  write('a.mjs', "import { strategy } from 'rollstand'; export default strategy('hold:22')");
  write('b.cjs', "module.exports = require('rollstand').strategy('hold:22')");
  const { status, stdout, stderr } = await run('match hold:22 a.mjs b.cjs hold:5 --csv');
  expect([status, stderr]).toEqual([0, '']);
  const ranks = parse(stdout, { bom: true, columns: true }).map(({ rank }) => rank);
  expect(ranks).toEqual(['1', '1', '1', '4']);
});
