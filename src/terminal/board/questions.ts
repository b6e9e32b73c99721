// Menus, names and secrets on the board, asked by inquirer.
import type { Key } from 'node:readline';
import { complaintAbout, hasControls } from '../../engine/index.js';
import {
  glyph,
  ink,
  padEnd,
  widest,
  width,
  wrap,
  wrapAll,
  wrapKeepingSpaces,
} from '../../render/index.js';
import { Exit, type Menu } from '../../session/front.js';
import { type Keyboard, nameOf } from '../io/keyboard.js';
import { nothing, type Screen } from '../io/screen.js';
import { type Prompt, runPrompt } from './prompts.js';

/** Replaces every colour and symbol of inquirer's own, which would ignore our flags. */
const theme = () => ({
  prefix: '',
  spinner: { frames: [''] },
  icon: { cursor: glyph('pointer') },
  style: {
    answer: ink.none,
    message: ink.strong,
    error: ink.bad,
    defaultAnswer: (text: string) => ink.faint(`(${text})`),
    highlight: ink.active,
    keysHelpTip: () => undefined,
  },
});

const editingKeys = ['return', 'enter', 'backspace', 'delete', 'left', 'right', 'home', 'end'];
const isTyping = (key: Key) =>
  !hasControls(key.sequence ?? '') ||
  editingKeys.includes(key.name ?? '') ||
  (key.ctrl === true && /^[aekuw]$/.test(key.name ?? ''));

export function questions(screen: Screen, keyboard: Keyboard) {
  const ask = <Answer>(
    question: Prompt<Answer>['question'],
    handlers: Omit<Prompt<Answer>, 'question'>,
  ) =>
    runPrompt(keyboard, { question: { theme: theme(), ...question }, ...handlers }).finally(() =>
      screen.setQuestion(nothing),
    );

  /** The line being typed goes last, under any complaint, because the cursor stays on the last line. */
  const typing = {
    screenKey: isTyping,
    onRender([line = '', ...complaints]: string[], column: number) {
      const caret = width(line) - column;
      screen.setQuestion(
        ({ columns }) => [
          ...wrapAll(complaints, columns),
          ...wrapKeepingSpaces(line.trimStart(), columns - 1),
        ],
        caret,
      );
    },
  };

  async function choose<Value>({
    question,
    choices,
    initial,
    echo,
    banner,
  }: Menu<Value>): Promise<Value> {
    const labelWidth = widest(choices.map(({ label }) => label));
    const items = choices.map(({ label, description }, value) => ({
      value,
      name: description ? `${padEnd(label, labelWidth)}  ${ink.faint(description)}` : label,
    }));
    const keys = echo || banner ? [ink.faint(`${glyph('upDown')} Move  Enter Choose  q Exit`)] : [];
    const index = await ask<number>(
      {
        type: 'select',
        message: question,
        choices: items,
        default: initial,
        pageSize: items.length,
      },
      {
        onRender: ([asked = '', ...rest]) =>
          screen.setQuestion(({ columns, rows }) =>
            // In a low window, the choices and the result above them matter most.
            rest.length + 6 > rows ? rest : [...wrap(asked, columns), ...rest, ...keys],
          ),
        screenKey(key) {
          const name = nameOf(key);
          if (name === 'q') throw new Exit();
          const answer = choices.findIndex((choice) => choice.key === name);
          return answer >= 0 ? { answer } : /^(up|down|return|\d)$/.test(name);
        },
      },
    );
    const choice = choices[index]!;
    if (echo) screen.print([`${question} ${ink.active(choice.label)}`]);
    return choice.value;
  }

  async function askText(
    question: string,
    current: string,
    parse: (text: string) => string,
  ): Promise<string> {
    const validate = (text: string) => complaintAbout(text, parse) ?? true;
    const text = await ask<string>(
      {
        type: 'input',
        message: question,
        default: current,
        validate,
        theme: { ...theme(), validationFailureMode: 'clear' },
      },
      typing,
    );
    screen.print([`${question} ${ink.active(parse(text))}`]);
    return parse(text);
  }

  async function askSecret(question: string): Promise<string> {
    const text = await ask<string>(
      {
        type: 'password',
        message: question,
        mask: '*',
        toggleMask: false,
      },
      typing,
    );
    if (text.trim().toLowerCase() === 'exit') throw new Exit();
    screen.print([`${question} *`]);
    return text;
  }

  return { choose, askText, askSecret };
}
