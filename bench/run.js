// Prints each speed target beside its measurement, and exits with 1 if one is missed.
import { execSync } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import {
  atTheBoard,
  bin,
  bytesSent,
  firstMenu,
  medians,
  node,
  response,
  scratch,
  stepTimes,
  withMemory,
} from './measure.js';

const bundle = join(scratch, 'inside.mjs');
await build({
  entryPoints: ['bench/inside.js'],
  outfile: bundle,
  bundle: true,
  format: 'esm',
  platform: 'node',
});
const inside = (...args) => JSON.parse(node([bundle, ...args]).stdout);
const command = (line, home) => () => node([bin, ...line.split(' ')], home).ms;
const ms = (time) => `${time < 10 ? time.toPrecision(2) : time.toFixed(0)} ms`;

function check(what, value, relation, target, detail = '') {
  const holds = relation === '>=' ? value >= target : value <= target;
  if (!holds) process.exitCode = 1;
  const figure = String(Number(value.toPrecision(3))).padStart(8);
  console.log(
    `${holds ? 'ok  ' : 'MISS'} ${what.padEnd(44)}${figure} ${`${relation} ${target}`.padEnd(8)} ${detail}`,
  );
}

/** Ten files each that hold at a number, that watch the opponent, and that also count their rolls. */
function classOfThirty() {
  const folder = join(scratch, 'class');
  mkdirSync(folder);
  const limits = [
    '',
    '+ (p.opponentScore - p.score) / 8',
    '+ (p.opponentScore - p.score) / 8 - p.rolls / 2',
  ];
  for (let n = 0; n < 30; n++) {
    const source = `export default (p) => (p.turnTotal >= ${16 + n / 3} ${limits[n % 3]} ? 'stand' : 'roll');`;
    writeFileSync(join(folder, `pupil${n}.js`), source);
  }
  return folder;
}

async function coach() {
  const often = (measure) => async () => (await medians(5, { measure })).measure;
  const time = await medians(5, {
    baseline: () => inside('baseline'),
    solve: () => inside('solve').median,
    first: often(() => inside('solve').first),
    hint: () => inside('solve').hint,
    fair: () => inside('fair'),
    match: command('match hold:1..100'),
    far: command('odds pig --goal 1000'),
    twoDice: command('odds pig --variant two-dice'),
    big: command('odds pig --variant big'),
    contest: command(`match ${classOfThirty()}`),
  });
  console.log(
    `\nThe coach. The baseline, value iteration at goal 100, takes ${ms(time.baseline)}.`,
  );
  const first = `the first, with compilation: ${ms(time.first)}, ${Math.round(time.baseline / time.first)} times`;
  check(
    'baseline / solve at goal 100',
    time.baseline / time.solve,
    '>=',
    200,
    `${ms(time.solve)}; ${first}`,
  );
  check('match hold:1..100 / baseline', time.match / time.baseline, '<=', 0.4, ms(time.match));
  check(
    'match of thirty files / baseline',
    time.contest / time.baseline,
    '<=',
    2.5,
    ms(time.contest),
  );
  check(
    'odds pig --variant two-dice / baseline',
    time.twoDice / time.baseline,
    '<=',
    0.25,
    ms(time.twoDice),
  );
  check('odds pig --variant big / baseline', time.big / time.baseline, '<=', 0.15, ms(time.big));
  check('odds pig --goal 1000 / baseline', time.far / time.baseline, '<=', 0.4, ms(time.far));
  check(
    'odds pig --goal 1000, MB',
    withMemory(['odds', 'pig', '--goal', '1000']).megabytes,
    '<=',
    120,
  );
  check('Make it fair for six seats, ms', time.fair, '<=', 1000);
  check('hint / solve', time.hint / time.solve, '<=', 0.01, ms(time.hint));
}

async function hints() {
  console.log('\nHints against a computer.');
  for (const [goal, variant] of [
    ['100', 'one-die'],
    ['200', 'two-dice'],
    ['1000', 'one-die'],
  ]) {
    const rules = ['--goal', goal, '--variant', variant];
    const time = await medians(3, {
      first: () => inside('hints', goal, variant)[0],
      match: () => node([bin, 'match', 'optimal', 'classic', ...rules]).ms,
    });
    const detail = `${ms(time.first)} / ${ms(time.match)}`;
    check(`first hint / match, ${variant} to ${goal}`, time.first / time.match, '<=', 1, detail);
    check('a later hint, ms', inside('hints', goal, variant)[1], '<=', 16);
  }
  for (const [strategy, hinted] of [
    ['hold:10', 0.730378],
    ['classic', 0.599723],
  ]) {
    const share = inside('followed', strategy);
    const errors = Math.abs(share - hinted) / Math.sqrt((hinted * (1 - hinted)) / 20_000);
    check(`games won against ${strategy}, errors off`, errors, '<=', 3, `${share} for ${hinted}`);
  }
}

async function startUp() {
  inside('fill', join(scratch, 'many'), '1000', 'unfinished');
  const time = await medians(101, {
    bare: () => node(['-e', '0']).ms,
    menu: () => firstMenu(),
    fullMenu: () => firstMenu('many'),
    odds: command('odds pig'),
  });
  console.log(`\nStart-up. Bare Node takes ${ms(time.bare)}.`);
  check('first menu / bare Node', time.menu / time.bare, '<=', 6, ms(time.menu));
  check('the same with 1,000 saved games', time.fullMenu / time.bare, '<=', 6, ms(time.fullMenu));
  check('odds pig / bare Node', time.odds / time.bare, '<=', 5, ms(time.odds));
  const packed = execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' });
  check('packed tarball, kB', JSON.parse(packed)[0].size / 1000, '<=', 700);
}

async function board() {
  console.log('\nThe board.');
  const { median, slow } = inside('frames');
  check(
    'frame, six seats at 120 by 40, ms',
    slow,
    '<=',
    8,
    `99th percentile; the median is ${ms(median)}`,
  );
  const { writesPerFrame, idleCpu } = await atTheBoard();
  check('writes per frame', writesPerFrame, '<=', 1);
  check('processor ms in 3 s of waiting', idleCpu, '<=', 5, "the probe's own report included");
  const { roll, rest, win } = await bytesSent();
  check('bytes in 3 s of waiting', rest, '<=', 0, `a roll sends ${roll}, and a win ${win}`);
}

async function keys() {
  const game = ['pig', '-y', '--dice', '6,6'];
  const paste = (wrap, length) => () =>
    response(game, 'p\r', `${wrap('é'.repeat(length))}\x15Done\r`, 'Done');
  const marked = (text) => `\x1b[200~${text}\x1b[201~`;
  const time = await medians(11, {
    key: () => response(game, '', 'r', 'throws the die'),
    name: paste(String, 1000),
    short: paste(String, 10_000),
    long: paste(String, 100_000),
    shortMarked: paste(marked, 100_000),
    longMarked: paste(marked, 1_000_000),
  });
  console.log(`\nKeys. A paste of 1,000 accented letters at a name takes ${ms(time.name)}.`);
  check('the first key to the screen, ms', time.key, '<=', 25);
  check('paste, 100,000 letters / 10,000', time.long / time.short, '<=', 10, ms(time.long));
  check(
    'marked paste, 1,000,000 / 100,000',
    time.longMarked / time.shortMarked,
    '<=',
    10,
    ms(time.longMarked),
  );
}

async function savedGames() {
  console.log('\nSaved games. Only the oldest is unfinished.');
  for (const count of ['10', '1000', '2000', '20000'])
    inside('fill', join(scratch, count), count, 'unfinished');
  const jobs = {
    resume: (home) => command('resume', home),
    history: (home) => command('history', home),
  };
  for (const [name, job] of Object.entries(jobs)) {
    const { few, many } = await medians(11, { few: job('10'), many: job('1000') });
    check(`${name}, 1,000 games / 10`, many / few, '<=', 2, `${ms(many)} / ${ms(few)}`);
  }
  for (const line of ['stats', 'practice --json']) {
    const { few, many } = await medians(3, {
      few: command(line, '2000'),
      many: command(line, '20000'),
    });
    check(`${line}, 20,000 games / 2,000`, many / few, '<=', 10, `${ms(many)} / ${ms(few)}`);
  }
  check(
    'a first win among 20,000 games, ms',
    inside('firstWin', join(scratch, '20000')),
    '<=',
    2000,
  );
  check('stats, 20,000 games, MB', withMemory(['stats'], '20000').megabytes, '<=', 200);
}

async function pages() {
  console.log('\nPages, with 2,000 saved games.');
  inside('fill', join(scratch, 'pages'), '2000', 'unfinished');
  // Only the last step is timed. In the main menu, History is the sixth item and Statistics the next.
  const after =
    (...steps) =>
    async () =>
      (await stepTimes([], 'pages', [['', 'Resume'], ...steps])).at(-1);
  const history = [
    ['6', '❯ History'],
    ['\r', 'Which game?'],
  ];
  const statistics = [
    ['7', '❯ Statistics'],
    ['\r', 'ladder'],
  ];
  const time = await medians(7, {
    stats: command('stats', 'pages'),
    statistics: after(...statistics),
    turn: after(...statistics, ['\x1b[C', 'Games won']),
    history: after(...history),
    pointer: after(...history, ['j', '❯ Pig']),
  });
  check('Statistics / stats', time.statistics / time.stats, '<=', 1.2, ms(time.statistics));
  check('History, ms', time.history, '<=', 300);
  check('turning a page, ms', time.turn, '<=', 25);
  check("moving History's pointer, ms", time.pointer, '<=', 25);

  // Somebody new has no game that is as good, so the search for their best has to read every game.
  let newcomers = 0;
  const win = (home, step) => async () => {
    const game = `pig -y --player1 New${newcomers++} --goal 2 --seed w2 --pace 0`.split(' ');
    return (
      await stepTimes(game, home, [
        ['r', 'and win'],
        ['s', 'What next?'],
        ['j', '❯ New Game'],
      ])
    )[step];
  };
  const end = await medians(11, {
    none: win('new', 1),
    menu: win('pages', 1),
    key: win('pages', 2),
  });
  check('the menu after a game / with few games', end.menu / end.none, '<=', 1.5, ms(end.menu));
  check('a key during the search for a best, ms', end.key, '<=', 25);
}

function films() {
  console.log('\nFilms.');
  const [record, svg] = [join(scratch, 'longest.jsonl'), join(scratch, 'film.svg')];
  node([bin, 'demo', 'pig', '--export', svg]);
  check('a game of Pig to 100 as .svg, kB', statSync(svg).size / 1000, '<=', 500);
  inside('longest', record);
  for (const ending of ['svg', 'cast']) {
    const film = withMemory(['replay', record, '--export', join(scratch, `long.${ending}`)]);
    check(`10,000 steps as .${ending}, MB`, film.megabytes, '<=', 450, ms(film.ms));
  }
}

console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} cores of ${cpus()[0].model}`,
);
const parts = { coach, hints, startUp, keys, board, savedGames, pages, films };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]();
