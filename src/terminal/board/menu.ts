import { setImmediate } from 'node:timers/promises';
import { Back, Exit, type Menu } from '../../session/front.js';
import type { Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { IsText, Keyboard } from '../keys/keyboard.js';
import { drawMenu } from './menu-drawing.js';

const arrows = new Map([
  ['j', 'down'],
  ['k', 'up'],
]);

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
  // Drawn first: inquirer takes longer to load than all the rest of the menu.
  await setImmediate();
  const select = (await import('./select.js')).openSelect(choices.length, initial, (index) => {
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
