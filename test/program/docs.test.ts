import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { json, run, shell, write } from '../helpers/program.js';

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

test('the record in the manual is a game', () => {
  const file = write('example.jsonl', blocks('docs/saved-games.md', 'jsonl')[0]);
  expect(json(['replay', file])).toMatchObject({
    players: ['Ada', 'Computer'],
    scores: [12, 0],
    winner: 1,
  });
});

test("the lesson's answers are true, and its second example beats its first", () => {
  const bestHold = (goal) => {
    const { strategies, overall } = json(`match hold:15..30 --goal ${goal}`);
    return strategies[overall.indexOf(Math.max(...overall))];
  };
  expect([80, 90, 100, 200].map(bestHold)).toEqual(['hold:27', 'hold:22', 'hold:25', 'hold:21']);
  shell(blocks('docs/class.md', 'sh')[1].replace(/^npx.*/m, ''));
  expect(json('match class/sam.js class/ada.js').overall[0]).toBeCloseTo(0.52, 2);
  const cells = parse(run('odds pig --chart --csv').stdout, { bom: true, columns: true });
  expect(cells.filter(({ score, standAt }) => +score + +standAt >= 100)).toHaveLength(4437);
});
