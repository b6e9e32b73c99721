// A button for each move.
import type { Key } from 'node:readline';
import { allowedMoves, type Move, refusal, type Snapshot } from '../../engine/index.js';
import { glyph, ink } from '../../render/index.js';
import type { Scene } from '../../session/front.js';
import { nameOf } from '../io/keyboard.js';

/** The move that Enter makes: the one in focus, or the first if that is not allowed. */
export function focused(snapshot: Snapshot, focus: Move | undefined): Move {
  const moves = allowedMoves(snapshot);
  return moves.find((move) => move === focus) ?? moves[0]!;
}

export function moveFocus(snapshot: Snapshot, focus: Move, key: Key): Move {
  const name = nameOf(key);
  const step =
    name === 'left' || (name === 'tab' && key.shift)
      ? -1
      : name === 'right' || name === 'tab'
        ? 1
        : 0;
  const moves = allowedMoves(snapshot);
  return moves.at((moves.indexOf(focus) + step) % moves.length) ?? focus;
}

/** With no focus, all are disabled. Brackets and a pointer tell them apart without colour. */
export const drawButtons = ({ snapshot, view }: Scene, focus?: Move): string =>
  snapshot.setup.game.moves
    .map((move) => {
      const label = (focus && view.button?.(snapshot.state, move.name)) || move.label;
      if (!focus || refusal(snapshot, move.name)) return ink.faint(` ( ${label} )`);
      return move === focus
        ? ink.active(glyph('pointer')) + ink.selected(`[ ${label} ]`)
        : ` [ ${label} ]`;
    })
    .join(' ');
