import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import { answers, fixture, run, sandbox, shell, write } from '../helpers/program.js';

const read = (name) => readFileSync(join(sandbox.folder, name), 'utf8');
function exported(name, args, options) {
  expect(run([...args.split(' '), '--export', name], '', options)).toMatchObject({
    status: 0,
    stdout: '',
  });
  return read(name);
}

test.each(['film.svg', 'film.cast'])(
  '%s has the same bytes whatever the terminal and the locale',
  (name) => {
    const env = { TERM: 'dumb', LANG: 'C', NO_COLOR: '1', TZ: 'Asia/Tokyo', COLUMNS: '40' };
    expect(exported(name, 'demo doubles --hints', { env })).toBe(
      exported(name, 'demo doubles --hints'),
    );
  },
);

test('a cast plays to the banner, at the pace of the board', async () => {
  const [header, ...events] = exported(
    'film.cast',
    `replay ${write('game.txt', readFileSync(fixture('pig-finished')))}`,
  )
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
  const times = events.map(([time]) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times.at(-1)).toBeGreaterThan(42 * 1.2);
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(events.map((event) => event[2]).join(''), resolve));
  const { active } = emulator.buffer;
  const screen = Array.from({ length: 24 }, (_, row) =>
    active
      .getLine(active.baseY + row)
      .translateToString()
      .trimEnd(),
  );
  expect(screen.join('\n').trimEnd()).toMatchSnapshot();
});

test('an SVG keeps names as text, runs and loads nothing, is small, and rests on the banner', () => {
  const svg = exported('film.svg', 'demo pig --seed ]]>& --player1 <b>&"');
  expect(svg).toContain('>&lt;b&gt;&amp;&quot;</text>');
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(['svg', 'title', 'style', 'rect', 'defs', 'g', 'text', 'path', 'use', 'animate']),
  );
  expect(svg).not.toMatch(/&(?!(lt|gt|amp|quot);)|href="[^#]|url\(/);
  expect(Buffer.byteLength(svg)).toBeLessThan(500_000);
  const [, id] = /<g id="(\w+)".*>Game over: /.exec(svg);
  const [, since, length] = new RegExp(`;#${id}" keyTimes="[^"]*;([.\\d]+)" dur="(\\d+)ms"`).exec(
    svg,
  );
  expect((1 - since) * length).toBeGreaterThan(3000);
});

test.each(['svg', 'cast'])('a .%s replaces an empty file or a film, and nothing else', (ending) => {
  const name = write(`film.${ending}`, '');
  const old = exported(name, 'demo pig --goal 5 --seed 1');
  expect(shell(`ulimit -f 1; rollstand demo pig --goal 5 --export ${name}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot write the film'),
  });
  expect([read(name), readdirSync(sandbox.folder)]).toEqual([old, ['bin', name]]);
  expect(exported(name, 'demo pig --goal 5 --seed 2')).not.toBe(old);

  const mine =
    ending === 'svg'
      ? '<svg xmlns="http://www.w3.org/2000/svg"/>'
      : '{"version":2,"width":80,"height":24}';
  write(name, mine);
  expect(run(`demo pig --goal 5 --export ${name}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('left alone'),
  });
  expect(read(name)).toBe(mine);
});

test("the README's film is that of today's board", () => {
  const [, args] = /npx \. (demo .*) --export docs\/film\.svg/.exec(
    readFileSync('docs/design.md', 'utf8'),
  );
  expect(exported('film.svg', args) === readFileSync('docs/film.svg', 'utf8')).toBe(true);
});

test('--plain has the banner in sentences, and its last line is the result', () => {
  const { stdout } = run('pig --plain --goal 10 --dice 3,1,1,6,5 --wins 1', answers('r r r r s'));
  expect(stdout.slice(stdout.indexOf('Final'))).toMatchInlineSnapshot(`
   Final scores: Player 1 11, Computer 0.
   Best turn: Player 1, 11.
   Worst bust: Player 1, 3.
   Player 1 took 2 turns.
   Wins: Player 1 1, Computer 0.
   Game over: Player 1 wins with 11 points.
   Series over: Player 1 wins with 1 game.

  `);
});
