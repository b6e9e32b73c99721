// Head starts that make a table fair, from how each seat plays.
import { asPartOf, halfOf, range, type Work } from '../../../common/index.js';
import { type Seat, type Snapshot, stepsOf } from '../../../engine/index.js';
import { type Pig, type PigSettings, positionOf, standingWins } from '../rules.js';
import { loadStrategy } from '../strategies.js';
import { headToHead } from './match.js';
import { type Plan, planOf } from './plan.js';

/** A choice between Roll and Stand, made where standing would not have won. */
export interface PastChoice {
  readonly turnTotal: number;
  readonly stood: boolean;
}

/** The choices that a person made in this seat, without any of a stand-in's. */
export const choicesIn = (game: Snapshot<Pig>, seat: Seat): PastChoice[] =>
  stepsOf(game).flatMap(({ seat: mover, move, before }) => {
    if (mover !== seat || before.players[seat]!.strategy) return [];
    const position = positionOf(before.state);
    if (position.turnTotal === 0 || standingWins(position)) return [];
    return { turnTotal: position.turnTotal, stood: move === 'stand' };
  });

/**
 * Finds the N for which `hold:N` disagrees least with these choices. If several do equally well, it
 * takes the middle one.
 */
export function closestHold(choices: readonly PastChoice[]): number {
  const holds = range(100).map((n) => n + 1);
  const disagrees = (hold: number, { turnTotal, stood }: PastChoice) =>
    stood ? turnTotal < hold : turnTotal >= hold;
  const disagreements = holds.map(
    (hold) => choices.filter((choice) => disagrees(hold, choice)).length,
  );
  const fewest = Math.min(...disagreements);
  // A person who has never stood is taken to stand just past the most that they have held.
  const mostHeld = Math.max(...choices.map(({ turnTotal }) => turnTotal));
  const best = holds.filter(
    (hold, index) => disagreements[index] === fewest && hold <= Math.min(100, mostHeld + 1),
  );
  return best[halfOf(best.length)]!;
}

export interface FairStart {
  readonly headStart: number;
  /** The chance of beating the strongest seat with this head start, if each starts as often. */
  readonly chance: number;
}

/** Every head start is a multiple of this. */
const pointsPerStep = 5;

export function* fairStarts(
  strategies: readonly string[],
  settings: PigSettings,
): Work<FairStart[]> {
  const names = [...new Set(strategies)];
  // For the progress bar, each strategy is three parts: its plan, its match with the strongest so
  // far, and its match with the strongest of all.
  const parts = 3 * names.length;
  let done = 0;
  const plans = new Map<string, Plan>();
  for (const name of names) {
    const strategy = yield* asPartOf(loadStrategy(name, settings), done, parts);
    plans.set(name, yield* asPartOf(planOf(strategy, settings), done++, parts));
  }
  function* chances(name: string, against: string): Work<(headStart: number) => number> {
    const result = yield* asPartOf(
      headToHead(plans.get(name)!, plans.get(against)!, settings.variant),
      done,
      parts,
    );
    yield ++done / parts;
    return (headStart) => (result.aToMove(headStart, 0) + result.bToMove(headStart, 0)) / 2;
  }

  let strongest = names[0]!;
  for (const name of names.slice(1)) {
    const chanceWith = yield* chances(name, strongest);
    if (chanceWith(0) > 0.5) strongest = name;
  }
  const starts = new Map<string, FairStart>();
  for (const name of names) {
    const chanceWith = yield* chances(name, strongest);
    const options = range(Math.ceil(settings.goal / pointsPerStep)).map((n) => ({
      headStart: n * pointsPerStep,
      chance: chanceWith(n * pointsPerStep),
    }));
    starts.set(
      name,
      options.sort((a, b) => Math.abs(a.chance - 0.5) - Math.abs(b.chance - 0.5))[0]!,
    );
  }
  return strategies.map((name) => starts.get(name)!);
}
