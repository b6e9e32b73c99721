import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import * as library from '../src/library/index.js';
import { answers, fixture, json, run, sandbox, shell, write } from './helpers/program.js';

const { play, startPig, startDoubles, positionOf, strategy, solve, parseRecord, makeRecord } =
  library;

test("the manual's example runs and type-checks against the tarball, and plays the command's game", () => {
  const npm = (args, cwd) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--silent'], {
      cwd,
      encoding: 'utf8',
    }).trim();
  write('package.json', '{"type":"module"}');
  npm(
    [
      'install',
      '--offline',
      '--no-audit',
      npm(['pack', '--pack-destination', sandbox.folder]).split('\n').at(-1),
    ],
    sandbox.folder,
  );
  write('example.js', /^```js\n([^]*?)^```/m.exec(readFileSync('docs/library.md', 'utf8'))[1]);

  const command = run('demo pig --seed demo --seat Ada=hold:25 --seat Grace=optimal');
  expect(shell('node example.js')).toMatchObject({
    status: 0,
    stdout: `${command.lastLine}\n`,
    stderr: '',
  });
  const tsc = `node '${resolve('node_modules/typescript/bin/tsc')}' --strict --skipDefaultLibCheck --checkJs --noEmit --module nodenext`;
  write(
    'wrong.js',
    "import { play, startPig } from 'rollstand'; play(startPig({ seed: 'a' }), 'rol');",
  );
  expect(shell(`${tsc} example.js wrong.js`).stdout).toMatch(
    /^wrong\.js.*'"rol"' is not assignable.*\n$/,
  );

  const bundle = shell('cat node_modules/rollstand/dist/library.mjs').stdout;
  expect(bundle).not.toMatch(/^import |\bprocess\.|chalk|inquirer/m);
  expect(shell('echo exit | node_modules/.bin/rollstand pig --seed demo').stdout).toContain(
    'Seed: demo',
  );
});

test('the exports are those that the types and the manual name', () => {
  const declared = readFileSync('src/library/api.d.ts', 'utf8').match(
    /(?<=^export declare \w+ )\w+/gm,
  );
  expect(Object.keys(library).sort()).toEqual(declared.sort());
  expect(
    declared.filter((name) => !readFileSync('docs/library.md', 'utf8').includes(`\`${name}`)),
  ).toEqual([]);
});

test('a game never changes, so both moves can be tried from one point', () => {
  const rolled = play(
    startPig({ seed: 'demo', dice: [6], players: ['A', 'B', 'C'], first: 3 }),
    'roll',
  );
  const [again, stood] = [play(rolled, 'roll'), play(play(rolled, 'stand'), 'roll')];
  expect([rolled.dice, again.dice, stood.dice]).toEqual([[6], [6, 5], [6, 5]]);
  expect(stood).toMatchObject({
    turn: 1,
    scores: [0, 0, 6],
    moves: ['roll', 'stand'],
    winner: null,
  });
  expect(positionOf(stood)).toEqual({
    score: 0,
    opponentScore: 6,
    turnTotal: 5,
    goal: 100,
    rolls: 1,
    variant: 'one-die',
  });
});

test('Doubles, the dice, the solver and records agree with the command', () => {
  let game = startDoubles({ seed: 'demo' });
  while (!game.finished) game = play(game, 'roll');
  run('doubles --seed demo', answers('1 D e r r r r r r'));
  expect(game).toMatchObject(json('replay'));
  expect(json(['replay', write('game.txt', makeRecord(game))])).toEqual(json('replay'));
  expect(Array.from({ length: 10 }, library.seededDice('demo'))).toEqual([
    5, 5, 2, 2, 6, 3, 1, 4, 3, 3,
  ]);
  expect(solve({ variant: 'big' })({ score: 41, opponentScore: 49, turnTotal: 22 })).toEqual(
    json('odds pig --variant big --score 41 --against 49 --turn 22'),
  );

  const cut = parseRecord(readFileSync(fixture('pig-unfinished')));
  mkdirSync(sandbox.home, { recursive: true });
  write('home/cut.jsonl', makeRecord(cut));
  run('resume cut', answers('r exit'));
  expect(play(cut, 'roll')).toMatchObject(json('replay cut'));
  expect(makeRecord(cut)).toBe(readFileSync(fixture('pig-unfinished'), 'utf8'));
});

const fresh = startPig({ seed: 'demo', goal: 2 });

test.each([
  [() => play(fresh, 'stand'), 'IllegalStep', 'You cannot stand yet'],
  [() => play(fresh, 'fly'), 'IllegalStep', 'Pig has no move called "fly"'],
  [() => play(play(play(fresh, 'roll'), 'stand'), 'roll'), 'IllegalStep', 'already over'],
  [() => play({ ...fresh }, 'roll'), 'BadValue', 'not a game'],
  [() => startPig({}), 'BadValue', '"seed" is missing'],
  [() => startPig({ seed: 'a', gaol: 5 }), 'BadValue', 'no rule called "gaol"'],
  [() => startPig({ seed: 'a', goal: 300, variant: 'big' }), 'BadValue', '200 at most'],
  [() => startDoubles({ seed: 'a', players: ['A', 'B', 'C'] }), 'BadValue', 'must list 2 players'],
  [() => strategy('clasic'), 'BadValue', 'Did you mean classic?'],
  [
    () => solve({ goal: 10 })({ score: 10, opponentScore: 0, turnTotal: 0 }),
    'BadValue',
    'score must be',
  ],
  [() => parseRecord('Dear diary'), 'BadValue', 'line 1: This is not a rollstand record'],
])('%s is a %s that says: %s', (action, kind, message) => {
  expect(action).toThrow(library[kind]);
  expect(action).toThrow(message);
});
