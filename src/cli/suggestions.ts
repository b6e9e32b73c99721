// Commands to suggest, written so that they work as shown.
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

function quote(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === 'win32'
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** What npx was asked to run. It notes that in the folder where it installs the program. */
function npxTarget(script: string): string | undefined {
  try {
    if (resolve(realpathSync(script), '../..') === realpathSync('.')) return '.';
    const cache = /^.*[\\/]_npx[\\/][^\\/]+/.exec(dirname(script))?.[0];
    if (!cache) return 'rollstand';
    const { _npx, dependencies } = JSON.parse(
      readFileSync(join(cache, 'package.json'), 'utf8'),
    ) as {
      _npx?: { packages?: string[] };
      dependencies: { rollstand: string };
    };
    return (
      _npx?.packages?.[0] ??
      dependencies.rollstand.replace(/^file:(.*)/, (_, path: string) => resolve(cache, path))
    );
  } catch {
    return undefined;
  }
}

/** The words that start this program, the way that the player did. */
export function launcher(): string {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script = '' } = process.env;
  if (!script.includes('rollstand')) return 'rollstand';
  if (event === 'start') return 'npm start --';
  if (event !== 'npx') return 'rollstand';
  const npx = process.env.npm_config_yes === 'true' ? 'npx --yes' : 'npx';
  const target = npxTarget(process.argv[1] ?? '') ?? '.';
  // For anything but this folder, npx may ask before it runs.
  return target === '.' ? 'npx .' : `${npx} ${quote(target)}`;
}

export const commandLine = (...words: string[]): string =>
  [launcher(), ...words.map(quote)].join(' ');
