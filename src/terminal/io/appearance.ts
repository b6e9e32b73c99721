import chalk from 'chalk';
import isUnicodeSupported from 'is-unicode-supported';
import { look } from '../../render/look.js';

/** Flags come first, then FORCE_COLOR, then NO_COLOR and the kind of terminal. */
export function decideLook(flags: { plain?: boolean; ascii?: boolean; color?: boolean }): void {
  const { env } = process;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  look.plain = Boolean(flags.plain) || env.TERM === 'dumb';
  look.ascii =
    Boolean(flags.ascii) ||
    !isUnicodeSupported() ||
    (Boolean(locale) && !/utf-?8/i.test(locale ?? ''));
  if (flags.color === false || (!env.FORCE_COLOR && (env.NO_COLOR || look.plain))) chalk.level = 0;
  // Node's own colour check, which inquirer uses, warns when these two disagree.
  delete env.NO_COLOR;
  env.FORCE_COLOR = String(chalk.level);
}

/** The last column stays empty, because terminals differ on what follows a full line. */
export const screenSize = () => ({
  columns: (process.stdout.columns || 80) - 1,
  rows: process.stdout.rows || 24,
});
