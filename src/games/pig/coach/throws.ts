import { faces } from '../../../engine/index.js';
import { type Outcome, type Variant, variants } from '../rules.js';

/** What one throw can do, with the chances. All the coach's numbers start from this. */
export interface Throws {
  readonly bust: number;
  readonly wipeout: number;
  /** The points that it can add, from the fewest, and the chance of each. */
  readonly gains: readonly number[];
  readonly chances: readonly number[];
}

const throwsByVariant: Partial<Record<Variant, Throws>> = {};

export const throwsOf = (variant: Variant): Throws =>
  (throwsByVariant[variant] ??= countThrows(variant));

function countThrows(variant: Variant): Throws {
  const { dice, outcome } = variants[variant];
  const throws = faces.flatMap((first) =>
    dice === 1 ? [[first]] : faces.map((second) => [first, second]),
  );
  const outcomes = throws.map(outcome);
  const chanceOf = (wanted: Outcome) =>
    outcomes.filter((each) => each === wanted).length / outcomes.length;
  const gains = [...new Set(outcomes)]
    .filter((each) => typeof each === 'number')
    .sort((a, b) => a - b);
  return {
    bust: chanceOf('bust'),
    wipeout: chanceOf('wipeout'),
    gains,
    chances: gains.map(chanceOf),
  };
}

/** The points that a roll adds on average, and its chance of ending the turn. */
export const averageRoll = ({ gains, chances, bust, wipeout }: Throws) => ({
  gain: gains.reduce((all, gain, n) => all + gain * chances[n]!, 0),
  lose: bust + wipeout,
});
