import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Keeps `files` from importing the named layers, and whatever else `patterns` describes. */
const without = (files, layers, ...patterns) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\./)+(${layers.join('|')})/`, message: 'See docs/design.md.' },
          ...patterns,
        ],
      },
    ],
  },
});
const noSystem = { regex: '^node:', message: 'Input and output belong to the outer layers.' };

export default defineConfig(
  { ignores: ['dist'] },
  typescript.configs.recommended,
  {
    files: ['src/**'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ['bin/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  without(['src/terminal/**'], ['cli', 'storage']),
  without(['src/storage/**'], ['cli', 'terminal', 'render']),
  without(['src/games/**'], ['cli', 'terminal', 'storage'], noSystem),
  without(['src/render/**'], ['cli', 'terminal', 'storage', 'games'], noSystem),
  without(['src/core/**'], ['cli', 'terminal', 'storage', 'games', 'render'], noSystem),
  without(['src/games/*/rules.ts'], ['render'], {
    regex: '^(?!\\.\\./\\.\\./core/)',
    message: 'Rules import only core.',
  }),
);
