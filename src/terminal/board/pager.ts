// Screens that are only read.
import { faint, glyph, type Report, wrapAll } from '../../render/index.js';
import { Exit } from '../../session/ui.js';
import { messagesAlone } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { Terminal } from '../prompts/ask.js';
import { drawKeys, type KeyList } from './legend.js';

/** Waits for Enter or Esc, or for the key of an offer, and hands any other key to `onKey`. */
async function readUntilBack(
  { screen, keyboard }: Terminal,
  onKey?: (name: string) => void,
  offerKey?: string,
) {
  const takes = ({ name }: Key) => ['space', 'j', 'k', 'q', offerKey].includes(name);
  const isTaken = await keyboard.readUntil({ takes }, ({ name }) => {
    if (name === 'q') throw new Exit();
    if (name === 'escape' || name === 'return' || name === offerKey) return name === offerKey;
    onKey?.(name);
    screen.refresh();
  });
  screen.clearMessages();
  return isTaken === true;
}

export async function waitForEnter(terminal: Terminal): Promise<void> {
  terminal.screen.setFooter(() => [faint('Enter Menu  q Exit')]);
  await readUntilBack(terminal);
}

/** Shows a report in place of the board. A long one scrolls. */
export function showReport(
  terminal: Terminal,
  report: Pick<Report, 'lines'>,
  offer?: string,
): Promise<boolean> {
  const { screen } = terminal;
  const offerKey = offer?.[0]?.toLowerCase();
  let top = 0;

  function layOut() {
    const { columns, rows } = screen.room();
    const lines = wrapAll(report.lines(columns), columns);
    const others: KeyList = [
      ...(offer && offerKey ? [[offerKey, offer] as const] : []),
      ['Esc', 'Back'],
      ['q', 'Exit'],
    ];
    const keysWith = (label: string) => drawKeys([[glyph('upDown'), label], ...others], columns);
    const isLong = lines.length + drawKeys(others, columns).length > rows;
    const height = isLong ? Math.max(1, rows - keysWith('More').length) : lines.length;
    const lastTop = lines.length - height;
    top = Math.max(0, Math.min(top, lastTop));
    const keys = isLong ? keysWith(top < lastTop ? 'More' : 'End') : drawKeys(others, columns);
    return { lines, height, lastTop, keys };
  }

  screen.setFooter(() => []);
  screen.setBoard((size, messages) => {
    const { lines, height, keys } = layOut();
    return [...lines.slice(top, top + height), ...keys, ...messagesAlone(size, messages)];
  });
  function scrollBy(name: string) {
    const { height, lastTop } = layOut();
    if (name === 'up' || name === 'k') top -= 1;
    if (name === 'down' || name === 'j') top += 1;
    if (name === 'page-up') top -= height;
    if (name === 'page-down' || name === 'space') top += height;
    if (name === 'home') top = 0;
    if (name === 'end') top = lastTop;
  }
  return readUntilBack(terminal, scrollBy, offerKey);
}
