/** How a game is shown, which is no part of its rules or its record. */
export interface Comforts {
  /** The seconds before a computer's move. */
  readonly pace: number;
  readonly hints?: boolean;
  readonly animation?: boolean;
}

export const usualPace = 1.2;
export const isAnimated = ({ animation, pace }: Comforts): boolean =>
  Boolean(animation) && pace > 0;
