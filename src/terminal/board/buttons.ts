// A button for each move.
import { allowedMoves, type Game, type Move, refusal, type Snapshot } from '../../engine/index.js';
import { glyph, ink } from '../../render/index.js';
import type { Scene } from '../../session/front.js';

/** The move that Enter makes: the one in focus, or the first if that is not allowed. */
export function focused(snapshot: Snapshot, focus: Move | undefined): Move {
  const moves = allowedMoves(snapshot);
  return moves.find((move) => move === focus) ?? moves[0]!;
}

/** The keys that make a move, by its letter or by its button. */
export const playingKeys = ({ moves }: Game): string[] => [
  ...moves.map(({ key }) => key),
  'return',
  'space',
];

/** How far a key moves the focus. */
export const stepOf = (key: string): number =>
  Number(key === 'right' || key === 'tab') - Number(key === 'left' || key === 'shift-tab');

export const drawButton = (label: string, isFocused: boolean): string =>
  isFocused ? ink.active(glyph('pointer')) + ink.selected(`[ ${label} ]`) : ` [ ${label} ]`;

export function moveFocus(snapshot: Snapshot, focus: Move, key: string): Move {
  const moves = allowedMoves(snapshot);
  return moves.at((moves.indexOf(focus) + stepOf(key)) % moves.length) ?? focus;
}

/** With no focus, all are disabled. Brackets and a pointer tell them apart without colour. */
export const drawButtons = ({ snapshot, view }: Scene, focus?: Move): string =>
  snapshot.setup.game.moves
    .map((move) => {
      const label = (focus && view.button?.(snapshot.state, move.name)) || move.label;
      if (!focus || refusal(snapshot, move.name)) return ink.faint(` ( ${label} )`);
      return drawButton(label, move === focus);
    })
    .join(' ');
