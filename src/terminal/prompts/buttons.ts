// Our one prompt of our own: a row of buttons, such as Roll and Stand, with a legend under it.
import { cursorHide } from '@inquirer/ansi';
import {
  createPrompt,
  isEnterKey,
  isSpaceKey,
  isTabKey,
  useKeypress,
  useState,
} from '@inquirer/core';
import { glyph, ink } from '../../render/index.js';

export interface Button {
  readonly label: string;
  /** The letter that presses it. A disabled button answers to it too, so that it can say why. */
  readonly key: string;
  readonly value: unknown;
  readonly disabled?: boolean;
}

export interface ButtonsConfig {
  /** The lines under the buttons. */
  readonly footer: readonly string[];
  readonly buttons: readonly Button[];
  /** The value of the button that Enter presses at first. */
  readonly focus?: unknown;
  readonly onFocus?: (value: unknown) => void;
}

/** Brackets and a pointer tell the buttons apart without colour. */
function draw({ label, disabled }: Button, isFocused: boolean): string {
  if (disabled) return ink.faint(` ( ${label} )`);
  return isFocused ? ink.active(glyph('pointer')) + ink.selected(`[ ${label} ]`) : ` [ ${label} ]`;
}

export const buttons = createPrompt<unknown, ButtonsConfig>((config, done) => {
  const enabled = config.buttons.filter(({ disabled }) => !disabled);
  const [focused, setFocused] = useState(
    enabled.find(({ value }) => value === config.focus) ?? enabled[0]!,
  );

  function moveFocus(step: number) {
    const next = enabled.at((enabled.indexOf(focused) + step) % enabled.length)!;
    setFocused(next);
    config.onFocus?.(next.value);
  }

  useKeypress((key) => {
    const byLetter = config.buttons.find((button) => button.key === key.name);
    if (byLetter) done(byLetter.value);
    else if (isEnterKey(key) || isSpaceKey(key)) done(focused.value);
    else if (key.name === 'left' || (isTabKey(key) && key.shift)) moveFocus(-1);
    else if (key.name === 'right' || isTabKey(key)) moveFocus(1);
  });

  const row = config.buttons.map((button) => draw(button, button === focused)).join(' ');
  return [row, ...config.footer].join('\n') + cursorHide;
});
