import isUnicodeSupported from 'is-unicode-supported';
import { look } from '../../render/index.js';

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
export async function decideLook(flags: {
  plain?: boolean;
  ascii?: boolean;
  color?: boolean;
}): Promise<void> {
  const { env } = process;
  look.plain = Boolean(flags.plain) || env.TERM === 'dumb';
  look.ascii = Boolean(flags.ascii) || !hasUnicode();
  // chalk would read an empty one as a wish for colour.
  if (env.FORCE_COLOR === '') delete env.FORCE_COLOR;
  const isWanted = env.FORCE_COLOR || (process.stdout.isTTY && !env.NO_COLOR && !look.plain);
  if (isWanted && flags.color !== false) look.chalk = (await import('chalk')).default;
  // Node's own colour check, which inquirer uses, warns when these two disagree.
  delete env.NO_COLOR;
  env.FORCE_COLOR = String(look.chalk?.level ?? 0);
}

/** The last column stays empty, because terminals differ on what follows a full line. */
export const screenSize = () => ({
  columns: (process.stdout.columns || 80) - 1,
  rows: process.stdout.rows || 24,
});
