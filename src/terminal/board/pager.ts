// The one loop of keys for all pages. It turns them, scrolls them, and goes back.
import { range } from '../../common/index.js';
import { drawPage, faint, glyph, type PageSet, type Styled } from '../../render/index.js';
import { Exit } from '../../session/ui.js';
import { noFooter } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { Terminal } from '../prompts/ask.js';
import { boardSize } from './layout.js';
import { drawKeys, type KeyList } from './legend.js';

const turnsByKey = new Map([
  ['left', -1],
  ['shift-tab', -1],
  ['right', 1],
  ['tab', 1],
]);

/** Gives the row of the body that is at the top after this key. */
function topAfterKey(key: string, top: number, rowsShown: number): number {
  if (key === 'up' || key === 'k') return top - 1;
  if (key === 'down' || key === 'j') return top + 1;
  if (key === 'page-up') return top - rowsShown;
  if (key === 'page-down' || key === 'space') return top + rowsShown;
  if (key === 'home') return 0;
  return key === 'end' ? Infinity : top;
}

/** Reads keys until Enter, Esc or ? goes back, or gives true if `actionKey` is pressed. */
async function readUntilBack(
  { screen, keyboard }: Terminal,
  onKey?: (name: string) => void,
  actionKey?: string,
): Promise<boolean> {
  const takes = ({ name }: Key) => ['space', 'j', 'k', 'q', '?', actionKey].includes(name);
  const isAction = await keyboard.readUntil({ takes }, ({ name }) => {
    if (name === 'q') throw new Exit();
    if (['escape', 'return', '?', actionKey].includes(name)) return name === actionKey;
    onKey?.(name);
    screen.refresh();
  });
  screen.clearMessages();
  return isAction === true;
}

export async function waitForEnter(terminal: Terminal): Promise<void> {
  terminal.screen.setFooter(() => [faint('Enter Menu  q Exit')]);
  await readUntilBack(terminal);
}

const actionKeyOf = ({ action }: PageSet) => action?.[0]?.toLowerCase();

/** `scrollLabel` is given if the page scrolls. A narrow window shortens the arrows' label. */
function drawPageKeys(set: PageSet, columns: number, scrollLabel?: string): Styled[] {
  const { pages, turnLabel = 'More', action } = set;
  const actionKey = actionKeyOf(set);
  const keysWith = (turnLabel: string): KeyList => [
    ...(scrollLabel ? [[glyph('upDown'), scrollLabel] as const] : []),
    ...(pages.length > 1 ? [[`${glyph('left')} ${glyph('right')}`, turnLabel] as const] : []),
    ...(action && actionKey ? [[actionKey, action] as const] : []),
    ['Esc', 'Back'],
    ['q', 'Exit'],
  ];
  const keys = drawKeys(keysWith(turnLabel), columns);
  return keys.length > 1 ? drawKeys(keysWith('Turn'), columns) : keys;
}

/** Shows pages until the player goes back, or gives true if they choose the set's action. */
export function showPages(terminal: Terminal, set: PageSet): Promise<boolean> {
  const { screen } = terminal;
  let open = set.initial ?? 0;
  let top = 0;
  let rowsShown = 1;

  screen.setFooter(noFooter);
  screen.setBoard((window, messages) => {
    const { columns, rows } = boardSize(window);
    const rowsAboveKeys = (scrollLabel?: string) =>
      rows - messages.length - drawPageKeys(set, columns, scrollLabel).length;
    const { title, body } = drawPage(set, open, { columns, rows: rowsAboveKeys() });
    const scrolls = title.length + body.length > rowsAboveKeys();
    rowsShown = Math.max(1, rowsAboveKeys(scrolls ? 'More' : undefined) - title.length);
    const lastTop = Math.max(0, body.length - rowsShown);
    top = Math.max(0, Math.min(top, lastTop));
    const keys = drawPageKeys(set, columns, scrolls ? (top < lastTop ? 'More' : 'End') : undefined);
    return [
      ...title,
      ...range(rowsShown).map((row) => body[top + row] ?? ''),
      ...messages,
      ...keys,
    ];
  });

  function onKey(name: string) {
    const turn = turnsByKey.get(name);
    if (turn) open = (open + turn + set.pages.length) % set.pages.length;
    set.onTurn?.(open);
    top = turn ? 0 : topAfterKey(name, top, rowsShown);
  }
  return readUntilBack(terminal, onKey, actionKeyOf(set));
}
