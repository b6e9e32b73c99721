// Decides whether to draw in colour and in Unicode, from the flags and the environment.
import chalk from 'chalk';
import { appearance, type Size } from '../../render/index.js';
import type { Output, System } from './system.js';

const terminalsWithFewColours = /^(vt\d+|ansi)$|-(8|16)?color$/;
const linuxConsole = /^(screen\.)?linux/;
/** Terminals of every age go by these names, so the name says nothing about Unicode. */
const genericTerminals = /^(xterm|screen|vt\d+|dumb|)(-\d*color)?$/;

/** The console of Windows 10 lacks some of our symbols. Windows 11 starts at build 22000. */
const windows10 = /^10\.0\.1\d{4}$/;

function hasUnicode({ env, platform, osRelease }: System): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if (linuxConsole.test(env.TERM ?? '')) return false;
  if (locale && /utf-?8/i.test(locale)) return true;
  // tmux and screen draw Unicode only if the locale's name says UTF-8, whatever they pass on.
  if (env.TMUX || env.STY) return false;
  // Many locales, such as en_IN, are UTF-8 without saying so. Any other set is named after a dot.
  if (locale) return !/^(C|POSIX)$|\./.test(locale);
  if (env.COLORTERM || env.TERM_PROGRAM || env.WT_SESSION) return true;
  return platform === 'win32' ? !windows10.test(osRelease) : !genericTerminals.test(env.TERM ?? '');
}

/**
 * A terminal has 256 colours unless it is known not to, or the user says so. chalk's own guess goes
 * the other way round, and gives no colour to any terminal that is not on its list.
 */
function colourLevel({ env, stdout }: System): 0 | 1 | 2 {
  const { FORCE_COLOR: forced, NO_COLOR, COLORTERM, TERM = '', TMUX } = env;
  if (forced === '0' || forced === 'false') return 0;
  if (!forced && (!stdout.isTTY || NO_COLOR || appearance.plain)) return 0;
  if (Number(forced) > 1) return 2;
  // GNU screen passes on its outer terminal's COLORTERM. Inside tmux, the name `screen` means tmux.
  if ((TERM === 'screen' || linuxConsole.test(TERM)) && !TMUX) return 1;
  if (/truecolor|24bit|256/.test(`${COLORTERM} ${TERM}`)) return 2;
  // FORCE_COLOR=1 asks for 16 colours.
  return forced || (terminalsWithFewColours.test(TERM) && !TMUX) ? 1 : 2;
}

export function setAppearance(
  system: System,
  flags: { plain?: boolean; ascii?: boolean; color?: boolean },
): void {
  appearance.plain = Boolean(flags.plain) || system.env.TERM === 'dumb';
  appearance.ascii = Boolean(flags.ascii) || !hasUnicode(system);
  chalk.level = flags.color === false ? 0 : colourLevel(system);
  // inquirer asks Node about colour, and Node warns if NO_COLOR is set beside FORCE_COLOR.
  delete system.env.NO_COLOR;
}

/**
 * Gives the size to draw in. The last column stays empty, because terminals differ on what happens
 * after a full line.
 */
export const screenSize = (stdout: Output): Size => ({
  columns: (stdout.columns || 80) - 1,
  rows: stdout.rows || 24,
});
