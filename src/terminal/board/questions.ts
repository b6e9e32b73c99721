// Menus, names and secrets on the board.
import { setImmediate } from 'node:timers/promises';
import {
  characters,
  complaintAbout,
  isLongerThan,
  limits,
  printable,
  type Report,
  type Slots,
} from '../../engine/index.js';
import { drawLogo, drawSlots, fit, glyph, ink, width, wrap } from '../../render/index.js';
import { Back, Exit, type Menu } from '../../session/front.js';
import { wordOf } from '../controls.js';
import { nothing, type Screen } from '../io/screen.js';
import { edit, editUnseen, emptyLine, type Line, textOf } from '../keys/editor.js';
import type { Keyboard } from '../keys/keyboard.js';
import { drawMenu } from './menu-drawing.js';
import { askMenu } from './menu.js';
import { page } from './pager.js';

/** The part of a line around its cursor that fits, so that a long one costs no more to draw. */
function visible({ before, after }: Line, room: number): Line {
  const kept = characters(printable(before.slice(-8 * room))).slice(-room);
  while (kept.length > 0 && width(kept.join('')) >= room) kept.shift();
  const isCut = kept.join('').length < before.length;
  const shown = isCut
    ? glyph('ellipsis') + kept.slice(glyph('ellipsis').length).join('')
    : kept.join('');
  return { before: shown, after: fit(printable(after.slice(0, 8 * room)), room - width(shown)) };
}

const masked = ({ before }: Line): Line => ({
  before: '*'.repeat(characters(before.slice(-500)).length),
  after: '',
});

export function questions(screen: Screen, keyboard: Keyboard, hasBoard: () => boolean) {
  let lastSecret = '';
  const clear = () => screen.setQuestion(nothing);

  /** `remark` gives the line to show above the text. The cursor always stands on the last line. */
  async function askLine(
    question: (text: string) => string,
    remark: (text: string) => string | undefined,
    isSecret = false,
  ): Promise<string> {
    let line = emptyLine;
    let caret = 0;
    screen.setQuestion(
      ({ columns }) => {
        const asked = wrap(question(textOf(line)), columns);
        if (columns - width(asked.at(-1)!) < 12) asked.push('');
        const start = `${asked.pop()} `;
        const { before, after } = visible(isSecret ? masked(line) : line, columns - width(start));
        const said = remark(textOf(line));
        caret = width(after);
        return [...(said ? wrap(ink.bad(said), columns) : []), ...asked, start + before + after];
      },
      () => caret,
    );
    for (;;) {
      const key = (await keyboard.next())!;
      if (key.name === 'escape') throw new Back();
      if (key.name === 'return') break;
      if (isSecret && key.name === '?' && textOf(line) === '') return '?';
      line = (isSecret ? editUnseen : edit)(line, key);
      screen.refresh();
    }
    if (wordOf(textOf(line)) === 'exit') throw new Exit();
    return textOf(line);
  }

  async function choose<Value>(menu: Menu<Value>): Promise<Value> {
    const hideLogo = showLogo(menu);
    const index = await askMenu(screen, keyboard, menu, hasBoard())
      .finally(clear)
      .finally(hideLogo);
    return menu.choices[index]!.value;
  }

  function showLogo({ isMain }: Menu<unknown>) {
    if (isMain) screen.setBackdrop(drawLogo);
    return () => isMain && screen.setBackdrop(nothing);
  }

  async function preview(menu: Menu<unknown>): Promise<void> {
    showLogo(menu);
    screen.setQuestion((size) => drawMenu(menu, 0, size, hasBoard()));
    await setImmediate();
  }

  async function askText(
    question: string,
    current: string,
    parse: (text: string) => string,
  ): Promise<string> {
    let complaint: string | undefined;
    const remark = (text: string) =>
      isLongerThan(text.trim(), limits.name) ? complaintAbout(text, parse) : complaint;
    for (;;) {
      const asked = (text: string) =>
        ink.strong(question) + (text ? '' : ` ${ink.faint(`(${current})`)}`);
      const text = (await askLine(asked, remark).finally(clear)) || current;
      complaint = complaintAbout(text, parse);
      if (!complaint) return parse(text);
    }
  }

  async function askSecret(question: string, slots: Slots): Promise<string> {
    const remark = (text: string) =>
      text.length > limits.name ? 'An answer is one character. Ctrl-U clears the line.' : undefined;
    screen.setBackdrop((size) => drawSlots(slots, size));
    const ask = () => askLine(() => ink.strong(question), remark, true);
    let text;
    try {
      text = await ask();
      // A ? acts at once, and many will press Enter after it all the same.
      if (text === '' && lastSecret === '?') text = await ask();
    } finally {
      clear();
      screen.setBackdrop(nothing);
    }
    lastSecret = text;
    if (text !== '?') screen.print([`${question} *`]);
    return text;
  }

  const read = (report: Pick<Report, 'lines'>) => page(screen, keyboard, report).finally(clear);

  return { choose, preview, read, askText, askSecret };
}
