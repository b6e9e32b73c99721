// Asks for names and numbers with inquirer's `input`, and for the login with its `password`.
import { characters, printable, problemWithAnswer } from '../../common/index.js';
import { limits } from '../../engine/index.js';
import {
  bold,
  glyph,
  inColour,
  palette,
  toAnsi,
  width,
  widthOf,
  wrap,
} from '../../render/index.js';
import { Back, Exit } from '../../session/ui.js';
import { plainText } from '../../view/index.js';
import { normalizeAnswer } from '../controls.js';
import { ask, type Terminal } from './ask.js';
import type { Prompt } from './inquirer.js';

/** inquirer draws again for every character, so a paste is cut to a little more than a name. */
const longestInput = limits.name + 10;
const erasingKeys = ['backspace', 'ctrl-u', 'ctrl-w'];
const cursorKeys = ['left', 'right', 'home', 'end', 'delete', 'ctrl-a', 'ctrl-e', 'ctrl-k'];

async function askLine(
  terminal: Terminal,
  question: Pick<Prompt, 'type' | 'message'> & { default?: string } & Record<string, unknown>,
  whyTooLong: (text: string) => string | undefined,
): Promise<string> {
  const isSecret = question.type === 'password';
  // The cursor cannot be followed in a hidden answer, so it stays at the end.
  const editingKeys = isSecret ? erasingKeys : [...erasingKeys, ...cursorKeys];
  /** The characters that have come since the last key of any other kind. */
  let typedInARow: string[] = [];
  let remark: string | undefined;

  /** The line is no wider than this, however it has been edited. */
  let typedWidth = 0;

  function layOut(columns: number) {
    const above = remark ? wrap(inColour(remark, palette.bad), columns) : [];
    // inquirer would break the question inside a word. Four columns are left for the pointer before
    // it and the cursor after it.
    const message = wrap(bold(question.message), columns - 4);
    const lastLine =
      widthOf(message.at(-1)!) + 4 + Math.max(typedWidth, width(question.default ?? '') + 2);
    // An error message has at most about 70 characters.
    const errorRows = isSecret ? 0 : Math.ceil(70 / columns);
    return {
      above,
      message,
      rows: above.length + message.length + Math.floor(lastLine / columns) + errorRows,
    };
  }

  /** A question that needs more rows is asked again, so that it never draws over the board. */
  function noteTyping(typed: string[], addedWidth = 0) {
    const { columns } = terminal.screen.size();
    const [remarkBefore, rowsBefore] = [remark, layOut(columns).rows];
    typedInARow = typed;
    typedWidth += addedWidth;
    remark = typedInARow.length > limits.name ? whyTooLong(typedInARow.join('')) : undefined;
    if (remark !== remarkBefore || layOut(columns).rows !== rowsBefore)
      terminal.screen.eraseQuestion();
  }

  const answer = await ask<string>(terminal, {
    prompt({ columns }) {
      const { above, message, rows } = layOut(columns);
      const prefix = [...above, inColour(glyph('pointer'), palette.active)].map(toAnsi).join('\n');
      return { ...question, prefix, message: message.map(toAnsi).join('\n  '), rows };
    },
    onKey({ name, text }) {
      if (name === 'escape') throw new Back();
      if (isSecret && name === '?') return { kind: 'answer', answer: '?' };
      if (name === 'return') {
        typedInARow = [];
        return { kind: 'pass', key: { name } };
      }
      if (editingKeys.includes(name)) {
        noteTyping([]);
        return { kind: 'pass', key: { name } };
      }
      if (text === undefined || typedInARow.length >= longestInput) return { kind: 'ignore' };
      const line = printable(text.slice(0, limits.line).replace(/\p{Cc}+/gu, ' '));
      const kept = characters(line).slice(0, longestInput - typedInARow.length);
      const typed = kept.join('');
      // inquirer's mask has a star for each UTF-16 unit.
      noteTyping([...typedInARow, ...kept], isSecret ? typed.length : width(typed));
      return { kind: 'pass', key: { name, text: typed } };
    },
  });
  if (normalizeAnswer(answer) === 'exit') throw new Exit();
  return answer;
}

export async function askText(
  terminal: Terminal,
  message: string,
  current: string,
  parse: (text: string) => string,
): Promise<string> {
  const problemWith = (text: string) => problemWithAnswer(text || current, parse);
  function validate(text: string) {
    const problem = normalizeAnswer(text) === 'exit' ? undefined : problemWith(text);
    // The message is wrapped here, because inquirer would break it inside a word.
    return (
      problem === undefined ||
      wrap(problem, terminal.screen.size().columns).map(plainText).join('\n')
    );
  }
  const answer = await askLine(
    terminal,
    { type: 'input', message, default: current, validate },
    problemWith,
  );
  return parse(answer || current);
}

export const askSecret = (terminal: Terminal, message: string): Promise<string> =>
  askLine(
    terminal,
    { type: 'password', message, mask: '*', toggleMask: false },
    () => 'An answer is one character. Ctrl-U clears the line.',
  );
