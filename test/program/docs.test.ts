import { readdirSync, readFileSync } from 'node:fs';
import { json, shell, write } from '../helpers/program.js';

const blocks = (page, language) =>
  [
    ...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')),
  ].map(([, block]) => block);

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

test.each(pages.filter((page) => blocks(page, 'sh').length > 0))(
  'the commands in %s work, in the order shown',
  (page) => {
    // npx runs the built program, and a game that waits for a player is told to exit.
    const script = `set -e; npx() { shift; if [ -p /dev/stdin ]; then rollstand "$@"; else echo exit | rollstand "$@"; fi; }; exec </dev/null`;
    const { status, stdout, stderr } = shell([script, ...blocks(page, 'sh')].join('\n'));
    expect({ status, stderr }).toMatchObject({ status: 0 });
    expect(stdout).toContain('Seed: ');
  },
);

test('the records in the manual are games', () => {
  const latest = write('latest.jsonl', blocks('docs/saved-games.md', 'jsonl')[2]);
  expect(json(['replay', latest])).toMatchObject({ startScores: [35, 0], dice: [5] });
  const later = write('later.jsonl', blocks('docs/saved-games.md', 'jsonl')[1]);
  expect(json(['replay', later])).toMatchObject({ first: 2, dice: [6] });
  const file = write('example.jsonl', blocks('docs/saved-games.md', 'jsonl')[0]);
  expect(json(['replay', file])).toMatchObject({
    players: ['Ada', 'Computer'],
    scores: [11, 0],
    winner: 1,
  });
});
