import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { answers, json, mapInTurn, run, shell, write } from '../helpers/program.js';

const blocks = (page, language) =>
  [
    ...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')),
  ].map(([, block]) => block);

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];

/** The shell does all but run the program: it prints what is piped in, and splits the words. */
async function runCommand(line) {
  const [, source = 'echo exit', words, file] = /^(?:(.*) \| )?npx \. (.*?)(?: > (.*))?$/.exec(
    line,
  );
  const args = shell(`printf '%s\\n' ${words}`).stdout.trimEnd().split('\n');
  const { status, stdout, stderr } = await run(args, shell(source).stdout);
  expect({ line, status, stderr }).toMatchObject({ status: 0 });
  if (file) write(file, stdout);
  return stdout;
}

function runInShell(script) {
  expect(shell(`set -e; ${script}`)).toMatchObject({ status: 0, stderr: '' });
  return '';
}

test.each(pages.filter((page) => blocks(page, 'sh').length > 0))(
  'the commands in %s work, in the order shown',
  async (page) => {
    const parts = blocks(page, 'sh')
      .join('')
      .split(/^(.*npx .*)\n/m)
      .filter(Boolean);
    const printed = await mapInTurn(parts, (part) =>
      (part.includes('npx ') ? runCommand : runInShell)(part),
    );
    expect(printed.join('')).toContain('Seed: ');
  },
);

test('the record in the manual is a game', async () => {
  const file = write('example.jsonl', blocks('docs/saved-games.md', 'jsonl')[0]);
  expect(await json(['replay', file])).toMatchObject({
    players: ['Ada', 'Computer'],
    scores: [12, 0],
    winner: 1,
  });
});

test("the lesson's answers are true, and its second example beats its first", async () => {
  const bestHold = async (goal) => {
    const { strategies, overall } = await json(`match hold:15..30 --goal ${goal}`);
    return strategies[overall.indexOf(Math.max(...overall))];
  };
  expect(await mapInTurn([80, 90, 100, 200], bestHold)).toEqual([
    'hold:27',
    'hold:22',
    'hold:25',
    'hold:21',
  ]);
  shell(blocks('docs/class.md', 'sh')[1].replace(/^npx.*/m, ''));
  expect((await json('match class/sam.js class/ada.js')).overall[0]).toBeCloseTo(0.52, 2);
  const cells = parse((await run('odds pig --chart --csv')).stdout, { bom: true, columns: true });
  expect(cells.filter(({ score, standAt }) => +score + +standAt >= 100)).toHaveLength(4437);
});

const rulesShown = {
  'Stand disabled': 'You cannot stand yet',
  'a bust': 'Bust! Player 1 rolls a 1 and loses the 11 in hand.',
  'the computer standing on 20': 'Computer stands, banks 20',
  'a wrong password, then the right one': /Wrong password\.[^]*Correct password\./,
  'a stop at 300, added up': /for 100 points, and has 300\.\nPlayer 1 has reached 300/,
  'two totals below 0, with a winner': /has -75[^]*Game over: Player 1 wins with -50 points/,
  'a tiebreaker': /Game over: Player \d wins the tiebreaker/,
  'a draw': 'Game over: draw.',
};

test("each command in the teacher's table shows its case", async () => {
  const rows = [
    ...readFileSync('docs/class.md', 'utf8').matchAll(
      /^\| (.*?) +\| `npx \. (.*?)` +\| (?:`(.*)`)?/gm,
    ),
  ];
  expect(rows.map(([, rule]) => rule)).toEqual(Object.keys(rulesShown));
  for (const [, rule, args, typed = ''] of rows)
    expect((await run(args, answers(`${typed} exit`))).stdout).toMatch(rulesShown[rule]);
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const broken = [...pages, 'CHANGELOG.md']
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\(([^#)]*)#?(.*?)\)/g)].flatMap(
        ([link, file, anchor]) => {
          const path = join(dirname(page), file);
          const heading = new RegExp(`^#+ ${anchor.replaceAll('-', ' ')}`, 'im');
          return existsSync(path) && (!anchor || heading.test(readFileSync(path, 'utf8')))
            ? []
            : link;
        },
      ),
    );
  expect(broken).toEqual([]);
});
