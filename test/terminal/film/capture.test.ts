import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { linesOn, newEmulator, show, textOn } from '../../helpers/emulator.js';
import { fixture, run, runProcess, sandbox, shell, write } from '../../helpers/program.js';

const read = (name) => readFileSync(join(sandbox.folder, name), 'utf8');
async function exported(name, args, env) {
  expect(await run([...args.split(' '), '--export', name], '', env)).toMatchObject({
    status: 0,
    stdout: '',
  });
  return read(name);
}

/** Films take long to make, so tests that only read one share it. */
const films = {};
const filmOf = async (name, game) =>
  (films[`${name} ${game}`] ??= await exported(name, `demo ${game}`));
const doubles = 'doubles --hints --dice 6,6,1,2,2,2';

test.each(['film.svg', 'film.cast'])(
  '%s has the same bytes whatever the terminal and the locale',
  async (name) => {
    const env = { TERM: 'dumb', LANG: 'C', NO_COLOR: '1', TZ: 'Asia/Tokyo', COLUMNS: '40' };
    expect(await exported(name, `demo ${doubles}`, env)).toBe(await filmOf(name, doubles));
  },
);

test('a cast plays to the banner, at the pace of the board', async () => {
  const [header, ...events] = (
    await exported(
      'film.cast',
      `replay ${write('game.txt', readFileSync(fixture('pig-finished')))}`,
    )
  )
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  const times = events.map(([time]) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times.at(-1)).toBeGreaterThan(42 * 1.2);
  const emulator = newEmulator();
  await show(emulator, events.map((event) => event[2]).join(''));
  expect(textOn(emulator)).toMatchSnapshot();
});

test('an SVG keeps names as text, runs, styles and loads nothing', async () => {
  const svg = await exported('film.svg', 'demo pig --goal 20 --seed ]]>& --player1 <b>&"');
  expect(svg).toContain('&lt;b&gt;&amp;&quot;</text>');
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(['svg', 'title', 'rect', 'g', 'text', 'path', 'animateTransform']),
  );
  expect(svg).not.toMatch(/&(?!(lt|gt|amp|quot);)|href=| id=|url\(/);
  expect(svg.match(/<animate/g).length).toBeLessThanOrEqual(3 * 24);
});

/** The letters and digits in each row of an SVG, at a time or in a viewer that does not animate. */
function wordsAt(svg, time) {
  function wordsIn(strip) {
    let offset = /^-?\d+/.exec(strip)[0];
    const [, values, shares, length] =
      /values="(.*?)" keyTimes="(.*?)" dur="(\d+)ms"/.exec(strip) ?? [];
    if (values && time !== undefined)
      offset = values.split(';')[shares.split(';').findLastIndex((at) => at * length <= time)];
    const inView = strip.split('\n').find((line) => line.includes(`translate(${-offset})"><`));
    return (inView ?? '').replace(/<.*?>|&\w+;/g, '');
  }
  const rows = svg.split(/<g transform="translate\(0 \d+\)">/).slice(1);
  return rows.map((row) => {
    const strips = row.split(/<g transform="translate\((?=-?\d+\)">\n)/).slice(1);
    return strips.reverse().map(wordsIn).join('').replace(/\W/g, '');
  });
}

test.each(['pig --goal 12 --dice 6,1,6,6,4,4', doubles])(
  'the SVG of %s shows what its cast shows, and rests on the banner',
  async (game) => {
    const svg = await filmOf('film.svg', game);
    const events = (await filmOf('film.cast', game))
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line));
    const emulator = newEmulator();
    const words = () =>
      linesOn(emulator).map((line) => line.translateToString().replace(/\W/g, ''));
    for (const [at, [time, , output]] of events.slice(0, -1).entries()) {
      await show(emulator, output);
      if (at % 5 === 0) expect(wordsAt(svg, 500 * (time + events[at + 1][0]))).toEqual(words());
    }
    expect(wordsAt(svg, undefined)).toEqual(words());
    expect(wordsAt(svg, 1000 * events.at(-1)[0] - 3000).join()).toContain('Gameover');
  },
);

test.each(['svg', 'cast'])(
  'a .%s replaces an empty file or a film, and nothing else',
  async (ending) => {
    const name = write(`film.${ending}`, '');
    const old = await exported(name, 'demo pig --goal 5 --dice 1,6,6,6,6');
    expect(shell(`ulimit -f 1; rollstand demo pig --goal 5 --export ${name}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot write the film'),
    });
    expect([read(name), readdirSync(sandbox.folder)]).toEqual([old, ['bin', name]]);
    expect(await exported(name, 'demo pig --goal 5 --dice 6,6,6,6')).not.toBe(old);

    const mine =
      ending === 'svg'
        ? '<svg xmlns="http://www.w3.org/2000/svg"/>'
        : '{"version":2,"width":80,"height":24}';
    write(name, mine);
    expect(await run(`demo pig --goal 5 --export ${name}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('left alone'),
    });
    expect(read(name)).toBe(mine);
  },
);

test("the manual's card.svg is that of today's Statistics", () => {
  const [, command] = /^(.*) > docs\/card\.svg$/m.exec(readFileSync('docs/design.md', 'utf8'));
  const { stdout } = shell(command, { cwd: process.cwd() });
  expect(stdout).toContain('Daredevil');
  expect(stdout === readFileSync('docs/card.svg', 'utf8')).toBe(true);
});

test.each(['film', 'doubles', 'evening'])(
  "the manual's %s.svg is that of today's board",
  async (name) => {
    const [, args] = new RegExp(`npx \\. (demo .*) --export docs/${name}\\.svg`).exec(
      readFileSync('docs/design.md', 'utf8'),
    );
    expect(statSync(`docs/${name}.svg`).size).toBeLessThan(500_000);
    expect((await exported('film.svg', args)) === readFileSync(`docs/${name}.svg`, 'utf8')).toBe(
      true,
    );
  },
);

test.each([
  ['pig --goal 5', '0 banked'],
  ['doubles --dice 2,2,4,4', '│ 2 │ │ 1 │ │ D │'],
])('a film of %s opens on a picture, and shows no keys', async (args, picture) => {
  const cast = await exported('film.cast', `demo ${args} --no-color`);
  expect(JSON.parse(cast.split('\n')[1])).toEqual([0, 'o', expect.stringContaining(picture)]);
  expect(cast).not.toMatch(/Pause|Exit/);
});

test('a film has the buttons, with Stand disabled at first, and presses the one that is chosen', async () => {
  const cast = await exported(
    'film.cast',
    'demo pig --goal 5 --dice 6 --opponent hold:5 --no-color',
  );
  expect(cast.match(/[❯ ] [[»] Player 1: Roll.*?Stand.*?[)\]«]/g)).toEqual([
    '  [ Player 1: Roll ]  ( Stand )',
    '❯ » Player 1: Roll «  ( Stand )',
    '  [ Player 1: Roll ]  [ Stand and win ]',
    '  [ Player 1: Roll ]❯ » Stand and win «',
  ]);
});

test('an SVG has the felt, the rail and the grey of the pips, with no seams', async () => {
  const svg = await exported('film.svg', 'demo pig --goal 5');
  for (const part of ['fill="#005f00"', 'fill="#875f00"', 'fill="#1c1c1c"', '"crispEdges"'])
    expect(svg).toContain(part);
});

test.each(['svg', 'cast'])(
  'Ctrl-C while a %s is being written gives 130, and leaves no file',
  (ending) => {
    // The signal comes with the first write, and the clock races, so that the writing seems slow.
    write(
      'interrupt.cjs',
      `const fs = require('fs'), write = fs.writeFileSync;
    let time = 0;
    fs.writeFileSync = (...args) => {
      performance.now = () => (time += 1000);
      process.kill(process.pid, 'SIGINT');
      write(...args);
    };`,
    );
    const env = { NODE_OPTIONS: '-r ./interrupt.cjs' };
    expect(runProcess(`demo pig --goal 5 --export film.${ending}`, '', { env }).status).toBe(130);
    expect(readdirSync(sandbox.folder).filter((name) => name.startsWith('film'))).toEqual([]);
  },
);
