// Plays a seeded game on a pseudo-terminal, and draws its screen as docs/picture.svg.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

const size = { cols: 80, rows: 19 };
const flags = '-y --no-save --seed 42 --player1 Ada --opponent optimal --hints --pace 0';
const turns = ['rrrrrs', 'rrrs', 'rrrrs', 'rrr'];
const cell = { width: 9, height: 18 };
const [paper, pen] = ['#1c1e24', '#dcdfe4'];
const palette = { 1: '#f07178', 2: '#8fd27a', 5: '#d58cf0', 6: '#5cc8d7' };

const terminal = new xterm.Terminal({ ...size, allowProposedApi: true });
const game = pty.spawn(process.execPath, ['bin/rollstand.js', 'pig', ...flags.split(' ')], {
  ...size,
  env: { TERM: 'xterm-256color', LANG: 'C.UTF-8' },
});
game.onData((text) => terminal.write(text));
await new Promise((resolve) => game.onData(resolve));
for (const keys of turns) {
  await setTimeout(500);
  game.write(keys);
}
await setTimeout(500);

/** Each character is placed on its own, so the picture lines up in any font. */
function draw(each, column, row) {
  const char = each.getChars().trim().replace('&', '&amp;').replace('<', '&lt;');
  const [x, y] = [(column + 1.5) * cell.width, (row + 0.5) * cell.height];
  const colour = palette[each.getFgColor()] ?? pen;
  const block = (opacity) =>
    `<rect x="${x}" y="${y}" width="${cell.width}" height="${cell.height}" fill="${colour}" opacity="${opacity}"/>`;
  const shade = { '█': 1, '▒': 0.6, '░': 0.12 }[char];
  if (shade) return block(shade);
  const style = `fill="${each.isInverse() ? paper : colour}"${each.isBold() ? ' font-weight="bold"' : ''}${each.isDim() ? ' opacity=".6"' : ''}`;
  return (
    (each.isInverse() ? block(1) : '') +
    (char && `<text x="${x}" y="${y + 14}" ${style}>${char}</text>`)
  );
}

const { active } = terminal.buffer;
const rows = Array.from({ length: size.rows }, (_, row) =>
  Array.from({ length: size.cols }, (_, column) =>
    draw(active.getLine(active.baseY + row).getCell(column), column, row),
  ).join(''),
);
game.kill();
writeFileSync(
  'docs/picture.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size.cols * cell.width}" height="${(size.rows + 1) * cell.height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15" shape-rendering="crispEdges">
<rect width="100%" height="100%" rx="8" fill="${paper}"/>
${rows.join('\n')}
</svg>
`,
);
