// Colours for reports and menus, which are strings.
import type { Seat } from '../../engine/index.js';
import { palette, seatColour } from '../canvas/palette.js';
import { coloured, type Style } from '../canvas/styled.js';

export type Ink = (text: string) => string;

const inkOf = (style: Style) => (text: string) => coloured([{ text, ...style }]);

export const ink = {
  good: inkOf({ colour: palette.good }),
  bad: inkOf({ colour: palette.bad }),
  active: inkOf({ colour: palette.active }),
  special: inkOf({ colour: palette.special }),
  strong: inkOf({ bold: true }),
  faint: inkOf({ faint: true }),
  none: (text: string) => text,
};

export const seatInk = (seat: Seat): Ink => inkOf({ colour: seatColour(seat) });
