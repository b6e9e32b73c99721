// Installs what the build needs, unless it is there, and builds.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { takeLock } from './lock.js';

const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

/** npm writes its list of what it installed last of all, so an interrupted install has none. */
function isInstalled() {
  const isInstalledByPnpm = existsSync('node_modules/.pnpm');
  if (isInstalledByPnpm) return true;
  // esbuild's program is an optional package, and there is a different one for each system.
  if (!existsSync(`node_modules/@esbuild/${process.platform}-${process.arch}`)) return false;
  try {
    const installed = packagesIn('node_modules/.package-lock.json');
    return Object.entries(packagesIn('package-lock.json')).every(
      ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
    );
  } catch {
    return false;
  }
}

function install() {
  const flags = [
    // These undo the user's own `omit`, and what `npm install --global` or `npm pack` passes down.
    '--include=dev --include=optional --global=false --dry-run=false --prefix .',
    // The linter and the tests ask for a newer Node than the game needs, and a player runs neither.
    '--engine-strict=false',
  ].join(' ');
  const { status, stderr } = spawnSync(
    `npm ci --ignore-scripts --no-audit --loglevel=error ${flags}`,
    {
      shell: true,
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
    },
  );
  if (status !== 0)
    throw new Error(`npm could not install what the build needs:\n${stderr.trim()}`);
}

// npx hides what `prepare` says, so the launcher does this instead, and tells the player.
const { npm_command: command, npm_lifecycle_event: event } = process.env;
if (command === 'exec' && event === 'prepare') process.exit();

try {
  await takeLock();
  if (!isInstalled()) install();
  await import('./bundle.js');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
