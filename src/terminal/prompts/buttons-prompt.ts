// The Roll and Stand buttons with the legend under them, as a custom inquirer prompt.
import { cursorHide } from '@inquirer/ansi';
import {
  createPrompt,
  isEnterKey,
  isSpaceKey,
  isTabKey,
  useKeypress,
  useState,
} from '@inquirer/core';
import type { Seat } from '../../engine/index.js';
import { drawButtons, type DrawnButton, type Styled, toAnsi } from '../../render/index.js';

export interface Button {
  readonly label: string;
  /**
   * The letter that presses the button. It also presses a disabled one, so that the game can say
   * why the move is not allowed.
   */
  readonly key: string;
  readonly value: string;
  readonly disabled?: boolean;
}

export interface ButtonsConfig {
  /** The lines under the buttons. */
  readonly footer: readonly Styled[];
  /** The seat whose buttons these are. */
  readonly seat: Seat;
  readonly buttons: readonly Button[];
  /** The value of the button that Enter presses at first. */
  readonly focus?: string;
  readonly onFocus?: (value: string) => void;
  /** Whether the playing keys are being ignored. No button is lit while they are. */
  readonly isPaused?: () => boolean;
}

export const buttons = createPrompt<string, ButtonsConfig>((config, done) => {
  const enabled = config.buttons.filter(({ disabled }) => !disabled);
  const [focused, setFocused] = useState(
    enabled.find(({ value }) => value === config.focus) ?? enabled[0]!,
  );

  function moveFocus(direction: number) {
    const next = enabled.at((enabled.indexOf(focused) + direction) % enabled.length)!;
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

  function stateOf(button: Button): DrawnButton['state'] {
    if (button.disabled) return 'disabled';
    return button === focused && !config.isPaused?.() ? 'focused' : 'ready';
  }
  const drawn = config.buttons.map((button) => ({ label: button.label, state: stateOf(button) }));
  return [drawButtons(drawn, config.seat), ...config.footer].map(toAnsi).join('\n') + cursorHide;
});
