// Names and numbers, asked with inquirer's input, and the login, asked with its password.
import { characters, complaintAbout, limits, printable } from '../../engine/index.js';
import { glyph, ink, width, wrap } from '../../render/index.js';
import { Back, Exit } from '../../session/ui.js';
import { wordOf } from '../controls.js';
import { ask, type Terminal } from './ask.js';
import type { Prompt } from './inquirer.js';

/** inquirer draws again for every character, so a paste is cut to a little more than a name. */
const longestRun = limits.name + 10;
const erasingKeys = ['backspace', 'ctrl-u', 'ctrl-w'];
const cursorKeys = ['left', 'right', 'home', 'end', 'delete', 'ctrl-a', 'ctrl-e', 'ctrl-k'];

async function askLine(
  terminal: Terminal,
  question: Pick<Prompt, 'type' | 'message'> & Record<string, unknown>,
  whyTooLong: (text: string) => string | undefined,
): Promise<string> {
  const isSecret = question.type === 'password';
  // In a secret the cursor cannot be followed, so it stays at the end.
  const editingKeys = isSecret ? erasingKeys : [...erasingKeys, ...cursorKeys];
  /** The characters that have come since the last key of any other kind. */
  let run: string[] = [];
  let remark: string | undefined;

  function setRun(typed: string[]) {
    run = typed;
    const before = remark;
    remark = run.length > limits.name ? whyTooLong(run.join('')) : undefined;
    if (remark !== before) terminal.screen.eraseQuestion();
  }

  const answer = await ask<string>(terminal, {
    prompt({ columns }) {
      const above = remark ? wrap(ink.bad(remark), columns) : [];
      // The longest line that can be typed, in wide characters, and an error under it.
      const rows =
        Math.ceil((width(question.message) + 2 * longestRun) / columns) + Math.ceil(70 / columns);
      const prefix = [...above, ink.active(glyph('pointer'))].join('\n');
      return {
        ...question,
        prefix,
        message: ink.strong(question.message),
        rows: above.length + rows,
      };
    },
    filter({ name, text }) {
      if (name === 'escape') throw new Back();
      if (isSecret && name === '?') return { answer: '?' };
      if (name === 'return') {
        run = [];
        return { name };
      }
      if (editingKeys.includes(name)) {
        setRun([]);
        return { name };
      }
      if (text === undefined || run.length >= longestRun) return undefined;
      const line = printable(text.slice(0, limits.line).replace(/\p{Cc}+/gu, ' '));
      const kept = characters(line).slice(0, longestRun - run.length);
      setRun([...run, ...kept]);
      return { name, text: kept.join('') };
    },
  });
  if (wordOf(answer) === 'exit') throw new Exit();
  return answer;
}

export async function askText(
  terminal: Terminal,
  message: string,
  current: string,
  parse: (text: string) => string,
): Promise<string> {
  const complaint = (text: string) => complaintAbout(text || current, parse);
  const validate = (text: string) => wordOf(text) === 'exit' || (complaint(text) ?? true);
  const answer = await askLine(
    terminal,
    { type: 'input', message, default: current, validate },
    complaint,
  );
  return parse(answer || current);
}

export const askSecret = (terminal: Terminal, message: string): Promise<string> =>
  askLine(
    terminal,
    { type: 'password', message, mask: '*', toggleMask: false },
    () => 'An answer is one character. Ctrl-U clears the line.',
  );
