import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const layers = [
  'cli',
  'library',
  'terminal',
  'session',
  'progress',
  'storage',
  'games',
  'render',
  'view',
  'engine',
  'common',
];
const above = (layer) => layers.slice(0, layers.indexOf(layer));
const folders = (...names) => `^(\\.\\.\\x2f)+(${names.join('|')})\\x2f`;
const oneGame = 'games\\x2f.+\\x2f';
const system = '^node:';
const systemGlobals = [
  'process',
  'globalThis',
  'performance',
  'crypto',
  'setTimeout',
  'setInterval',
];

const assertedWithoutIndex = {
  selector:
    'TSNonNullExpression > :not(MemberExpression[computed=true], CallExpression[callee.property.name=/^(at|get|pop|shift)$/])',
  message:
    'Use ! only on an item of a list or a map. Elsewhere, let the type say what is always there.',
};

/** Keeps `files` from importing whatever matches, at the top or on demand. */
const without = (files, ...patterns) => ({
  files: [files],
  rules: {
    'no-restricted-syntax': [
      'error',
      assertedWithoutIndex,
      ...patterns.map((pattern) => ({
        selector: `:matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration)[source.value=/${pattern}/]`,
        message: 'This import crosses a layer. See docs/design.md.',
      })),
    ],
  },
});

export default defineConfig(
  { ignores: ['dist'] },
  typescript.configs.recommended,
  {
    files: ['src/**'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/switch-exhaustiveness-check': 'error' },
  },
  { files: ['bin/*.js', '**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  without('src/**'),
  // Four commands are Pig's own, and so are the folders strategy-files and progress.
  {
    ...without('src/cli/**', oneGame, folders('library')),
    ignores: [
      'src/cli/commands/{odds,match,review,practice}.ts',
      'src/cli/{strategy-files,progress}/**',
    ],
  },
  without('src/library/**', folders('cli', 'terminal', 'session', 'progress', 'render')),
  without('src/terminal/**', folders('cli', 'library', 'progress', 'storage', 'games')),
  without('src/session/**', folders(...above('session'), 'progress', 'storage'), oneGame, system),
  without('src/progress/**', folders(...above('progress'), 'render'), system),
  without('src/storage/**', folders(...above('storage'), 'render'), oneGame),
  ...['games', 'render', 'view', 'engine', 'common'].map((layer) =>
    without(`src/${layer}/**`, folders(...above(layer)), system),
  ),
  without('src/games/*/coach/**', folders(...above('engine'), 'ui'), system),
  without('src/games/*/rules.ts', `^(?!${folders('engine', 'common').slice(1)})`),
  {
    // The program is handed its system, so that a test can hand it another. A strategy file has a process of its own.
    files: ['src/**'],
    ignores: ['src/cli/real-system.ts', 'src/cli/strategy-files/{strategy-process,load}.ts'],
    rules: {
      'no-restricted-globals': ['error', ...systemGlobals],
      'no-restricted-imports': [
        'error',
        { name: 'node:process', allowImportNames: ['pid', 'execPath', 'kill'] },
        { name: 'node:timers/promises', allowImportNames: ['setImmediate'] },
        { name: 'node:timers' },
        { name: 'node:fs', importNames: ['rmSync'], message: 'Use removeFile.' },
      ],
    },
  },
  {
    files: ['src/{common,engine,view,render,games}/**'],
    rules: {
      'no-restricted-globals': ['error', ...systemGlobals, 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
