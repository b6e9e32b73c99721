// A menu: inquirer's select, on streams of our own. It gets its keys from the Keyboard, one at a
// time, and the Screen paints what it renders. That keeps raw mode, signals and resizing in one place.
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createPromptModule } from 'inquirer';
import { range } from '../../engine/index.js';
import { Back, Exit, type Menu } from '../../session/front.js';
import type { Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { IsText, Keyboard } from '../keys/keyboard.js';
import { drawMenu } from './menu-drawing.js';

const arrows = new Map([
  ['j', 'down'],
  ['k', 'up'],
]);

/** inquirer moves the pointer. Lines that fit the window, in the seats' colours, are drawn here. */
function openSelect(count: number, initial: number | undefined, onMove: (index: number) => void) {
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      const pointed = /@ (\d+)/.exec(String(chunk));
      if (pointed) onMove(Number(pointed[1]));
      done();
    },
  });
  const input = new PassThrough();
  const stop = new AbortController();
  // So wide that inquirer never wraps a line: the Screen knows the real width.
  const streams = {
    input,
    output: Object.assign(output, { columns: 100_000 }),
    signal: stop.signal,
  };
  const choices = range(count).map((value) => ({ name: `${value}`, value }));
  const answered = createPromptModule(streams)<{ index: number }>([
    {
      type: 'select',
      name: 'index',
      message: '?',
      choices,
      default: initial,
      pageSize: count,
      theme: { icon: { cursor: '@' }, style: { highlight: (line: string) => line } },
    },
  ]);
  return {
    press: (name: string) => input.emit('keypress', name.length === 1 ? name : undefined, { name }),
    /** By the next turn of the event loop it has its answer, or is ready for another key. */
    answer: async () => (await Promise.race([answered, setImmediate(undefined)]))?.index,
    close: () => (stop.abort(), answered.catch(() => undefined)),
  };
}

/** Gives the index of the choice. */
export async function askMenu(
  screen: Screen,
  keyboard: Keyboard,
  menu: Menu<unknown>,
  isUnderBoard: boolean,
): Promise<number> {
  const { choices, initial = 0, isMain } = menu;
  let [pointed, isLost] = [initial, false];
  const show = () =>
    screen.setQuestion((size) => drawMenu(menu, pointed, size, isUnderBoard, isLost));
  show();
  const select = openSelect(choices.length, initial, (index) => {
    if (index !== pointed) show();
    pointed = index;
  });

  const indexOf = (name: string) => choices.findIndex(({ key }) => key === name);
  // What follows Enter may be typed ahead for the next question, unless it is plainly words.
  const isText: IsText = (typed) => {
    const end = typed.findIndex(({ name }) => name === 'return');
    const isStray = ({ name, text }: Key) => text && !/^[jkq\d]$/.test(name) && indexOf(name) < 0;
    const letters = typed.map(({ text }) => text ?? '\r').join('');
    return typed.slice(0, end < 0 ? undefined : end).some(isStray) || /\p{L} \p{L}/u.test(letters);
  };

  try {
    for (;;) {
      const answer = await select.answer();
      if (answer !== undefined) return answer;
      const key = (await keyboard.next(isText))!;
      const name = arrows.get(key.name) ?? key.name;
      if (name === 'q') throw new Exit();
      if (name === 'escape' && !isMain) throw new Back();
      if (indexOf(name) >= 0) return indexOf(name);
      if (/^(up|down|return|\d)$/.test(name)) select.press(name);
      else if (key.text?.trim()) {
        isLost = true;
        show();
      }
    }
  } finally {
    await select.close();
  }
}
