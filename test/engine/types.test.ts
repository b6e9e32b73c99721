// The compiler must refuse these. Each is checked as if it were a file of the source.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const preamble = `
import { advance, beginGame, makeStep, type Setup, type Snapshot } from './engine/index.js';
import type { PlayFlags } from './cli/flags.js';
import type { HouseRules } from './games/doubles/rules.js';
import { pig } from './games/pig/index.js';
import type { Pig } from './games/pig/rules.js';
declare const now: Snapshot<Pig>, anyGame: Snapshot, setup: Setup<Pig>, house: HouseRules, flags: PlayFlags;
`;

const lines = {
  "advance(now, { kind: 'step', seat: 0, move: 'roll', faces: [2] });": true,
  "advance(now, { kind: 'step', seat: 0, move: 'rol', faces: [2] });": false,
  "makeStep(now, 'rol', () => []);": false,
  "makeStep(anyGame, 'rol', () => []);": false,
  'beginGame({ ...setup, settings: { goal: 50, variant: `big` } });': true,
  'beginGame({ ...setup, settings: house });': false,
  'pig.rules.start(house, 2, 0);': false,
  'anyGame.setup.game.rules.start(house, 2, 0);': false,
  'flags.hints;': true,
  'flags.hnits;': false,
};

test('a wrong move, the settings of another game and a misspelt flag do not compile', () => {
  const file = resolve('src/trial.ts');
  const config = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  // None of these lines needs Node's types, which are slow to read.
  const options = { ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options, types: [] };
  const host = ts.createCompilerHost(options);
  const text = preamble + Object.keys(lines).join('\n');
  host.readFile = (name) => (resolve(name) === file ? text : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const refused = program
    .getSemanticDiagnostics(program.getSourceFile(file))
    .map(({ start }) => text.split('\n')[text.slice(0, start).split('\n').length - 1]);
  expect([...new Set(refused)]).toEqual(Object.keys(lines).filter((line) => !lines[line]));
});
