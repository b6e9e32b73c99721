// A row of buttons, such as Roll and Stand. Brackets and a pointer tell them apart without colour.
import type { Seat } from '../../engine/index.js';
import { joined } from '../../view/index.js';
import { glyph } from '../canvas/glyphs.js';
import { isSolid, palette, seatColour } from '../canvas/palette.js';
import { highlight, type Run, type Styled } from '../canvas/styled.js';

export interface DrawnButton {
  readonly label: string;
  readonly state: 'ready' | 'focused' | 'pressed' | 'disabled';
}

/** A button is equally wide in every state, so that the row holds still. */
function drawButton({ label, state }: DrawnButton, seat: Seat): Run[] {
  if (state === 'disabled') return [{ text: `  ( ${label} )`, faint: true }];
  if (state === 'ready') return [{ text: `  [ ${label} ]` }];
  const pointer = { text: `${glyph('pointer')} `, seat };
  if (state === 'focused') return [pointer, ...highlight(` ${label} `, seatColour(seat))];
  const marks = glyph('pressedLeft') + glyph('pressedRight');
  // With outlines, `highlight` adds the marks itself.
  const words = isSolid() ? marks[0] + label + marks[1] : ` ${label} `;
  return [pointer, ...highlight(words, palette.gold, marks)];
}

/** The button with the focus has the colour of the seat that is to move. */
export const drawButtons = (buttons: readonly DrawnButton[], seat: Seat): Styled =>
  joined(
    buttons.map((button) => drawButton(button, seat)),
    '',
  );
