// A menu: inquirer's select, on streams of our own. It gets its keys from the Keyboard, one at a
// time, and the Screen paints what it renders. That keeps raw mode, signals and resizing in one place.
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createPromptModule } from 'inquirer';
import { glyph, ink, padEnd, widest, wrap } from '../../render/index.js';
import { Back, Exit, type Menu } from '../../session/front.js';
import type { Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { IsText, Keyboard } from '../keys/keyboard.js';

const cursorCodes = /\x1b\[[\d;?]*[A-Za-ln-z]/g;
const arrows = new Map([
  ['j', 'down'],
  ['k', 'up'],
]);

/** Replaces every colour and symbol of inquirer's own, which would ignore our flags. */
const theme = () => ({
  prefix: '',
  spinner: { frames: [''] },
  icon: { cursor: glyph('pointer') },
  style: {
    answer: ink.none,
    highlight: ink.active,
    message: ink.none,
    keysHelpTip: () => undefined,
  },
});

function openSelect(
  names: readonly string[],
  initial: number | undefined,
  onRender: (lines: string[]) => void,
) {
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      const lines = String(chunk).replace(cursorCodes, '').split('\n');
      if (lines.length > names.length) onRender(lines.slice(1, names.length + 1));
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
  const choices = names.map((name, value) => ({ name, value }));
  const answered = createPromptModule(streams)<{ index: number }>([
    {
      type: 'select',
      name: 'index',
      message: '?',
      choices,
      default: initial,
      pageSize: names.length,
      theme: theme(),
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
): Promise<number> {
  const { question, choices, initial, echo, banner } = menu;
  const labelWidth = widest(choices.map(({ label }) => label));
  const names = choices.map(({ label, description }) =>
    description ? `${padEnd(label, labelWidth)}  ${ink.faint(description)}` : label,
  );
  const keys = `${glyph('upDown')} Move  Enter Choose  ${banner ? '' : 'Esc Back  '}q Exit`;
  let legend = echo || banner ? [ink.faint(keys)] : [];
  const select = openSelect(names, initial, (items) =>
    screen.setQuestion(({ columns, rows }) =>
      // In a low window, the choices and the result above them matter most.
      items.length + 6 > rows
        ? items
        : [...wrap(ink.strong(question), columns), ...items, ...legend],
    ),
  );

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
      if (name === 'escape' && !banner) throw new Back();
      if (indexOf(name) >= 0) return indexOf(name);
      if (/^(up|down|return|\d)$/.test(name)) select.press(name);
      else if (key.text?.trim()) {
        legend = [`Keys: ${keys}`];
        screen.refresh();
      }
    }
  } finally {
    await select.close();
  }
}
