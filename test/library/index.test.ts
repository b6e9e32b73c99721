import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import * as solver from '../../src/games/pig/coach/solver.js';
import * as library from '../../src/library/index.js';
import { answers, fixture, json, run, sandbox, shell, write } from '../helpers/program.js';
import { openShell } from '../helpers/terminal.js';

const { play, startPig, startDoubles, positionOf, strategy, solve, parseRecord, makeRecord } =
  library;

test("the manual's example runs and type-checks against the tarball, and plays the command's game", async () => {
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

  const command = await run('demo pig --seed demo --seat Ada=hold:25 --seat Grace=optimal');
  expect(shell('node example.js')).toMatchObject({
    status: 0,
    stdout: `${command.lastLine}\n`,
    stderr: '',
  });
  write('common.cjs', "console.log(require('rollstand').startPig({ seed: 'a' }).turn);");
  expect(shell('node common.cjs').stdout).toBe('1\n');

  write(
    'wrong.js',
    "import { play, startPig } from 'rollstand'; play(startPig({ seed: 'a' }), 'rol');",
  );
  write('wrong.cts', "import rollstand = require('rollstand'); rollstand.seededDice(1);");
  // node16 is nodenext, except that it refuses to require a module.
  const tsc = `node '${resolve('node_modules/typescript/bin/tsc')}' --strict --skipDefaultLibCheck --checkJs --noEmit --module node16`;
  expect(shell(`${tsc} example.js wrong.js wrong.cts`).stdout).toMatch(
    /^wrong\.cts.*'number' is not assignable.*\nwrong\.js.*'"rol"' is not assignable.*\n$/,
  );

  write(
    'plain.test.cjs',
    `const { makeRecord, parseRecord, startPig } = require('rollstand');
    const record = Buffer.from(makeRecord(startPig({ seed: 'a' })));
    test('loads', () => expect(parseRecord(record).seed).toBe('a'));`,
  );
  expect(shell(`node '${resolve('node_modules/jest/bin/jest.js')}'`).stderr).toContain('1 passed');

  const bundle = shell('cat node_modules/rollstand/dist/library.mjs').stdout;
  expect(bundle).not.toMatch(/^import |\bprocess\.|chalk|inquirer/m);
  expect(shell('echo exit | node_modules/.bin/rollstand pig --seed demo').stdout).toContain(
    'Seed: demo',
  );
  await openShell(['-c', 'node_modules/.bin/rollstand; read']).waitFor('Watch a demo');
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

test('Doubles, the dice, the solver and records agree with the command', async () => {
  let game = startDoubles({ seed: 'demo' });
  while (!game.finished) game = play(game, 'roll');
  await run('doubles --seed demo', answers('1 D e r r r r r r'));
  expect(game).toMatchObject(await json('replay'));
  expect(await json(['replay', write('game.txt', makeRecord(game))])).toEqual(await json('replay'));
  expect(Array.from({ length: 10 }, library.seededDice('demo'))).toEqual([
    5, 5, 2, 2, 6, 3, 1, 4, 3, 3,
  ]);
  expect(solve({ variant: 'big' })({ score: 41, opponentScore: 49, turnTotal: 22 })).toEqual(
    await json('odds pig --variant big --score 41 --against 49 --turn 22'),
  );

  const cut = parseRecord(readFileSync(fixture('pig-unfinished')));
  mkdirSync(sandbox.home, { recursive: true });
  write('home/cut.jsonl', makeRecord(cut));
  await run('resume cut', answers('r exit'));
  expect(play(cut, 'roll')).toMatchObject(await json('replay cut'));
  expect(parseRecord(makeRecord(cut))).toEqual(cut);
});

const fresh = startPig({ seed: 'demo', goal: 2 });
const opening = { score: 0, opponentScore: 0, turnTotal: 9 };

test('the defaults hold in a position, and a strategy needs only the fields that it goes by', () => {
  expect(strategy('hold:20')({ score: 95, opponentScore: 0, turnTotal: 10 })).toBe('stand');
  expect(strategy('keep-pace')({ score: 0, opponentScore: 80, turnTotal: 40 })).toBe('roll');
  expect(strategy('classic')({ turnTotal: 25 })).toBe('stand');
  expect(solve({ goal: '50' })({ ...opening, score: '0' })).toEqual(solve({ goal: 50 })(opening));
});

const copiers = [(game) => JSON.parse(JSON.stringify(game)), structuredClone];

test.each([
  [
    'Pig',
    () => startPig({ seed: 'a', dice: [6, 6, 1, 2], goal: 30, startScores: [0, 5], first: 2 }),
  ],
  ['Doubles', () => startDoubles({ seed: 'a', dice: [6, 6, 6, 6], doubleFive: 'blank' })],
  ['a saved game', () => parseRecord(readFileSync(fixture('pig-unfinished')))],
])('a copy of %s plays on, with the same dice', (_, start) => {
  let [game, copy] = [start(), start()];
  for (let step = 0; !game.finished; step++) {
    const move = step % 3 === 2 ? game.moves.at(-1) : 'roll';
    [game, copy] = [play(game, move), play(copiers[step % 2](copy), move)];
    expect(JSON.stringify(copy)).toBe(JSON.stringify(game));
  }
  expect(library.gameOverLine({ ...copy })).toBe(library.gameOverLine(game));
});

test("a record has the time at which its game began, and a copy keeps a saved game's", () => {
  const text = readFileSync(fixture('pig-unfinished'), 'utf8');
  expect(makeRecord({ ...parseRecord(text) })).toContain(/"startedAt":".*?"/.exec(text)[0]);
  for (const game of [play(fresh, 'roll'), { ...fresh }])
    expect(JSON.parse(makeRecord(game).split('\n')[0]).startedAt).toMatch(/^2/);
});

test('a copy with any field changed or missing is refused', () => {
  const game = play(fresh, 'roll');
  for (const field of Object.keys(game))
    for (const value of [undefined, 7, [], 'other'])
      expect(() => play({ ...game, [field]: value }, 'roll')).toThrow(`"game.${field}"`);
});

test('whatever is passed, an export answers or throws one of its own two errors', () => {
  const options = { seed: 'a', players: ['A', 'B'], dice: [], first: 1, startScores: [0, 0] };
  const rules = { goal: 10, variant: 'big' };
  const position = { ...opening, ...rules, rolls: 1 };
  const calls = {
    startPig: [{ ...options, ...rules }],
    startDoubles: [{ ...options, doubleFive: 'blank', stopOnPenalty: true }],
    play: [{ ...fresh }, 'roll'],
    positionOf: [{ ...fresh }],
    gameOverLine: [{ ...play(play(fresh, 'roll'), 'stand') }],
    makeRecord: [{ ...fresh }],
    parseRecord: [makeRecord(fresh)],
    seededDice: ['a'],
    strategy: ['optimal', position],
    solve: [rules, position],
  };
  expect([...Object.keys(calls), 'BadValue', 'IllegalStep'].sort()).toEqual(
    Object.keys(library).sort(),
  );

  const anything = fc.oneof(
    fc.anything({
      withBigInt: true,
      withTypedArray: true,
      withNullPrototype: true,
      withMap: true,
      maxDepth: 1,
    }),
    fc.constantFrom(undefined, null, Symbol('x'), () => 1, fresh),
  );
  for (const [name, good] of Object.entries(calls)) {
    // What strategy and solve give is called in turn, with the second argument.
    function call(first, second) {
      const result = library[name](first, second);
      if (typeof result === 'function') result(second);
    }
    call(...good);
    const spoil = (value) =>
      typeof value === 'string'
        ? anything
        : fc.oneof(
            anything,
            fc
              .tuple(fc.constantFrom(...Object.keys(value)), anything)
              .map(([field, bad]) => ({ ...value, [field]: bad })),
          );
    const spoiled = fc.oneof(
      ...good.map((value, at) => spoil(value).map((bad) => good.with(at, bad))),
    );
    fc.assert(
      fc.property(spoiled, (args) => {
        try {
          call(...args);
        } catch (error) {
          if (!(error instanceof library.BadValue || error instanceof library.IllegalStep))
            throw error;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  }
});

test.each([
  [() => play(fresh, 'stand'), 'IllegalStep', 'You cannot stand yet'],
  [() => play(fresh, 'fly'), 'IllegalStep', 'Pig has no move called "fly"'],
  [() => play(play(play(fresh, 'roll'), 'stand'), 'roll'), 'IllegalStep', 'already over'],
  [() => play({ ...fresh, scores: [1, 0] }, 'roll'), 'BadValue', '"game.scores" is not what'],
  [() => play({ ...fresh, record: '{}' }, 'roll'), 'BadValue', '"game.record", line 1'],
  [() => positionOf(), 'BadValue', '"game" is missing'],
  [() => library.seededDice(42), 'BadValue', '"seed" cannot be 42'],
  [() => startPig({}), 'BadValue', 'seed" is missing'],
  [() => startPig({ seed: 'a', players: 'Ada' }), 'BadValue', 'players" cannot be "Ada"'],
  [() => startPig({ seed: 'a', players: ['Ada'] }), 'BadValue', '"players" must list 2 to 6'],
  [() => strategy('classic')({ ...opening, score: NaN }), 'BadValue', '"position.score" cannot be'],
  [() => strategy('classic')({ ...opening, score: -1 }), 'BadValue', '"position.score" must be'],
  [() => strategy('classic')(fresh), 'BadValue', 'Pass positionOf(game)'],
  [() => strategy('rolls:3')(opening), 'BadValue', '"position.rolls" must be'],
  [() => strategy('optimal')({ turnTotal: 9 }), 'BadValue', '"position.score" must be'],
  [() => solve(50), 'BadValue', '"rules" cannot be 50'],
  [() => solve(fresh), 'BadValue', 'Pass game.rules'],
  [() => solve()(positionOf(fresh)), 'BadValue', 'from Pig to 2, but Pig to 100 was solved'],
  [() => startPig({ seed: 'a', gaol: 5 }), 'BadValue', 'no rule called "gaol"'],
  [() => startPig({ seed: 'a', goal: 300, variant: 'big' }), 'BadValue', '200 at most'],
  [() => startDoubles({ seed: 'a', players: ['A', 'B', 'C'] }), 'BadValue', 'must list 2 players'],
  [() => strategy('clasic'), 'BadValue', 'Did you mean classic?'],
  [
    () => solve({ goal: 10 })({ score: 10, opponentScore: 0, turnTotal: 0 }),
    'BadValue',
    'score" must be',
  ],
  [() => parseRecord('Dear diary'), 'BadValue', 'line 1: This is not a rollstand record'],
])('%s is a %s that says: %s', (action, kind, message) => {
  expect(action).toThrow(library[kind]);
  expect(action).toThrow(message);
});

// These files stand for games that a program has kept as JSON. Every release must play them on.
test.each([
  ['v1', ['Ada', 'Bob'], [5, 0]],
  ['v2', ['Ada', 'Bob', 'Cy'], [0, 5, 0]],
  ['v3', ['Ada', 'Computer', 'Grace'], [0, 12, 0]],
])('a game that was kept with a record of %s goes on', (name, players, scores) => {
  const kept = JSON.parse(readFileSync(`test/fixtures/library/${name}.json`, 'utf8'));
  expect(play(kept, 'stand')).toMatchObject({ players, scores });
  expect(() => play({ ...kept, players: players.toReversed() }, 'stand')).toThrow('"game.players"');
});

test('a strategy keeps the solution of each game that it is asked about', () => {
  const optimal = library.strategy('master');
  const ask = (goal) => optimal({ score: 0, opponentScore: 0, turnTotal: 22, goal });
  const first = [30, 100].map(ask);
  const solves = jest.spyOn(solver, 'cachedSolution');
  expect([[30, 100].map(ask), first, solves.mock.calls]).toEqual([first, ['roll', 'stand'], []]);
  ask(50);
  expect(solves).toHaveBeenCalledTimes(1);
});
