// Installs what the build needs, unless it is there, and builds.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

/** npm writes its list of what it installed last of all, so an interrupted install has none. */
function isInstalled() {
  const isPnpms = existsSync('node_modules/.pnpm');
  if (isPnpms) return true;
  try {
    const installed = packagesIn('node_modules/.package-lock.json');
    return Object.entries(packagesIn('package-lock.json')).every(
      ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
    );
  } catch {
    return false;
  }
}

// npx hides what `prepare` says, so the launcher does this instead, and tells the player.
const { npm_command: command, npm_lifecycle_event: event } = process.env;
if (command === 'exec' && event === 'prepare') process.exit();

if (!isInstalled()) {
  // The flags undo what an outer `npm install --global` or `npm pack --dry-run` passes down.
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix .', {
    stdio: ['ignore', 2, 2],
  });
}
await import('./bundle.js');
