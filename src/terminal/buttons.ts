// The Roll or Stand choice: a prompt of our own, answered by a single key.
import { createPrompt, isEnterKey, isSpaceKey, useKeypress, useState } from '@inquirer/core';
import type { Game } from '../core/game.js';
import { type Play, refusal } from '../core/play.js';
import { glyph, ink } from '../render/look.js';
import { type Action, parseAction } from './actions.js';
import { nameOf } from './keyboard.js';

export interface Button {
  readonly move: string;
  readonly label: string;
  readonly enabled: boolean;
}

export function buttonsOf(play: Play, live: boolean): Button[] {
  const { moves, view } = play.setup.game;
  return moves.map(({ name, label }) => ({
    move: name,
    label: (live && view.button?.(play.state, name)) || label,
    enabled: live && !refusal(play, name),
  }));
}

/** Brackets and a pointer tell the three kinds of button apart without colour. */
export const drawButtons = (buttons: readonly Button[], focus?: string): string =>
  buttons
    .map(({ move, label, enabled }) => {
      if (!enabled) return ink.faint(` ( ${label} )`);
      return move === focus
        ? ink.active(glyph('pointer')) + ink.selected(`[ ${label} ]`)
        : ` [ ${label} ]`;
    })
    .join(' ');

interface Config {
  readonly game: Game;
  readonly buttons: readonly Button[];
  /** The focus outlives one prompt, so that a hint does not move it. */
  readonly focus: string | undefined;
}

export const buttonsPrompt = createPrompt<{ action: Action; focus: string | undefined }, Config>(
  (config, done) => {
    const enabled = config.buttons.filter(({ enabled }) => enabled).map(({ move }) => move);
    const [focus, setFocus] = useState(
      enabled.find((move) => move === config.focus) ?? enabled[0] ?? '',
    );

    useKeypress((key, line) => {
      line.clearLine(0);
      const name = nameOf(key);
      const action =
        isEnterKey(key) || isSpaceKey(key) ? { move: focus } : parseAction(config.game, name);
      if (action) return done({ action, focus });
      const step =
        name === 'left' || (name === 'tab' && key.shift)
          ? -1
          : name === 'right' || name === 'tab'
            ? 1
            : 0;
      setFocus(enabled.at((enabled.indexOf(focus) + step) % enabled.length) ?? focus);
    });

    return drawButtons(config.buttons, focus);
  },
);
