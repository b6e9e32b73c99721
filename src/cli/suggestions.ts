// Writes the commands that the program suggests, so that they work when they are pasted.
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { System } from '../terminal/io/system.js';

function quote(word: string, platform: NodeJS.Platform): string {
  // zsh expands a word that starts with =.
  if (platform !== 'win32')
    return /^(?!=)[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  // PowerShell reads a bare 1kb or 0x10 as a number, and splits a word such as -a.b.
  if (/^(--[a-z\d-]+|[a-z][\w./:-]*|\d+)$/i.test(word)) return word;
  // Double quotes also work in cmd, so they are preferred. But inside them PowerShell still acts on
  // these characters, which include the curly quotes.
  if (!/[$`"\u201c-\u201e]/.test(word)) return `"${word}"`;
  return `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
}

/** Finds out what npx was asked to run, which it notes where it installs the program. */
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

/** Gives the words with which the player started this program, such as `npx .`. */
export function startCommand({ env, platform, launcherPath }: System): string {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script = '' } = env;
  if (!script.includes('rollstand')) return 'rollstand';
  // npm's shim for PowerShell drops the two dashes.
  if (event === 'start') return platform === 'win32' ? 'npx .' : 'npm start --';
  if (event !== 'npx') return 'rollstand';
  // npx passes on which flags it was given. From npm 12, it refuses a git URL without this one.
  const { npm_config_yes: yes, npm_config_allow_git: allowGit } = env;
  const npx = ['npx', yes === 'true' && '--yes', allowGit && `--allow-git=${allowGit}`]
    .filter(Boolean)
    .join(' ');
  const target = npxTarget(launcherPath) ?? '.';
  // npx runs the current folder without asking, so it needs none of those flags.
  return target === '.' ? 'npx .' : `${npx} ${quote(target, platform)}`;
}

export const commandLine = (system: System, ...words: string[]): string =>
  [startCommand(system), ...words.map((word) => quote(word, system.platform))].join(' ');
