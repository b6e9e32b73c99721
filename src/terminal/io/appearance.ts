import chalk from 'chalk';
import isUnicodeSupported from 'is-unicode-supported';
import { appearance } from '../../render/index.js';

/** Terminals that set one of these speak UTF-8 whatever the locale. */
const modernTerminals = [
  'WT_SESSION',
  'VTE_VERSION',
  'KONSOLE_VERSION',
  'KITTY_WINDOW_ID',
  'TERM_PROGRAM',
];

function hasUnicode(): boolean {
  const { env, platform } = process;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if (!isUnicodeSupported()) return false;
  if (locale) return /utf-?8/i.test(locale);
  // tmux and screen pass their outer terminal's variables on, but go by the locale themselves.
  if (env.TMUX || env.STY || env.TERM_PROGRAM === 'tmux') return false;
  return (
    platform === 'win32' ||
    modernTerminals.some((name) => env[name]) ||
    /kitty|ghostty|alacritty|foot|wezterm/.test(env.TERM ?? '')
  );
}

/** Flags come first, then FORCE_COLOR, then NO_COLOR and the kind of terminal. */
export function setAppearance(flags: { plain?: boolean; ascii?: boolean; color?: boolean }): void {
  const { env } = process;
  appearance.plain = Boolean(flags.plain) || env.TERM === 'dumb';
  appearance.ascii = Boolean(flags.ascii) || !hasUnicode();
  const wantsColour =
    env.FORCE_COLOR || (process.stdout.isTTY && !env.NO_COLOR && !appearance.plain);
  // xterm has 256 colours though its TERM does not say so, and its cyan and green are pale on white.
  if (env.XTERM_VERSION && !env.FORCE_COLOR && chalk.level === 1) chalk.level = 2;
  if (!wantsColour || flags.color === false) chalk.level = 0;
  // inquirer asks Node about colour, and Node warns if this is set beside FORCE_COLOR.
  delete env.NO_COLOR;
}

/** The last column stays empty, because terminals differ on what follows a full line. */
export const screenSize = () => ({
  columns: (process.stdout.columns || 80) - 1,
  rows: process.stdout.rows || 24,
});
