// Screens that are only read.
import type { Report } from '../../engine/index.js';
import { glyph, ink, wrapAll } from '../../render/index.js';
import { Exit } from '../../session/ui.js';
import type { Key } from '../keys/decoder.js';
import type { Terminal } from '../prompts/ask.js';

/** Waits for Enter or Esc, and hands any other key to `onKey`. */
async function readUntilBack({ screen, keyboard }: Terminal, onKey?: (name: string) => void) {
  const takes = ({ name }: Key) => ['space', 'j', 'k', 'q'].includes(name);
  await keyboard.readUntil({ takes }, ({ name }) => {
    if (name === 'q') throw new Exit();
    if (name === 'escape' || name === 'return') return true;
    onKey?.(name);
    screen.refresh();
  });
  screen.clearMessages();
}

export function waitForEnter(terminal: Terminal): Promise<void> {
  terminal.screen.setFooter(() => [ink.faint('Enter Menu  q Exit')]);
  return readUntilBack(terminal);
}

/** Shows a report in place of the board. A long one scrolls. */
export function showReport(terminal: Terminal, report: Pick<Report, 'lines'>): Promise<void> {
  const { screen } = terminal;
  let top = 0;

  function layOut() {
    const { columns, rows } = screen.room();
    const lines = wrapAll(report.lines(columns), columns);
    const height = rows - 1;
    const lastTop = Math.max(0, lines.length - height);
    top = Math.max(0, Math.min(top, lastTop));
    return { lines, height, lastTop };
  }

  screen.setFooter(() => []);
  screen.setBoard(() => {
    const { lines, height, lastTop } = layOut();
    const scroll = lastTop > 0 ? `${glyph('upDown')} ${top < lastTop ? 'More' : 'End'}  ` : '';
    return [...lines.slice(top, top + height), ink.faint(`${scroll}Esc Back  q Exit`)];
  });
  return readUntilBack(terminal, (name) => {
    const { height, lastTop } = layOut();
    if (name === 'up' || name === 'k') top -= 1;
    if (name === 'down' || name === 'j') top += 1;
    if (name === 'page-up') top -= height;
    if (name === 'page-down' || name === 'space') top += height;
    if (name === 'home') top = 0;
    if (name === 'end') top = lastTop;
  });
}
