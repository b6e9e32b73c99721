// The buttons of the player who is to move.
import { isOver, seatToMove, whyRefused } from '../../engine/index.js';
import { drawButtons, shortName, type Styled } from '../../render/index.js';
import type { Scene } from '../../session/scene.js';
import type { Button } from '../prompts/buttons-prompt.js';
import { longestName } from './layout.js';

/** The first button also says whose move it is, if the window has room for that. */
export function buttonsOf({ snapshot, view }: Scene, columns: number): Button[] {
  const { moves } = snapshot.setup.game;
  // Without the name, the first button takes 14 columns. Each of the others may take up to 24.
  const room = Math.min(longestName, columns - 14 - 24 * (moves.length - 1));
  const whose = room < 6 ? '' : `${shortName(snapshot.players, seatToMove(snapshot), room)}: `;
  return moves.map((move, index) => ({
    label: (index === 0 ? whose : '') + (view.button?.(snapshot, move.name) ?? move.label),
    key: move.key,
    value: move.name,
    disabled: whyRefused(snapshot, move.name) !== undefined,
  }));
}

/**
 * Draws the buttons while nobody is being asked. That is in a computer's turn, in a demo, and while
 * the dice roll.
 */
export function drawUnaskedButtons(scene: Scene, columns: number, pressedMove?: string): Styled {
  const { snapshot } = scene;
  if (isOver(snapshot) || scene.login) return '';
  const { moves } = snapshot.setup.game;
  const buttons = buttonsOf(scene, columns).map(({ label, disabled }, index) => {
    if (!disabled && moves[index]!.name === pressedMove)
      return { label, state: 'pressed' } as const;
    return { label, state: disabled ? 'disabled' : 'ready' } as const;
  });
  return drawButtons(buttons, seatToMove(snapshot));
}
