// `npx .` in a fresh clone runs this before anything has been installed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild')) {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix .', {
    stdio: ['ignore', 2, 2],
  });
}
await import('./build.js');
