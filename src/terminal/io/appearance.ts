import isUnicodeSupported from 'is-unicode-supported';
import { look } from '../../render/index.js';

/** Flags come first, then FORCE_COLOR, then NO_COLOR and the kind of terminal. */
export async function decideLook(flags: {
  plain?: boolean;
  ascii?: boolean;
  color?: boolean;
}): Promise<void> {
  const { env } = process;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  look.plain = Boolean(flags.plain) || env.TERM === 'dumb';
  look.ascii =
    Boolean(flags.ascii) ||
    !isUnicodeSupported() ||
    (Boolean(locale) && !/utf-?8/i.test(locale ?? ''));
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
