import { dealer, nthSeed } from './dice.js';
import { Failure } from './errors.js';
import type { Ending } from './game.js';
import { limits } from './limits.js';
import { makeStep, type Setup, type Step } from './play.js';
import { grouped } from './words.js';
import type { Work } from './work.js';

export interface Demo {
  readonly setup: Setup;
  readonly entries: readonly Step[];
}

/** Plays `strategy` against itself, under the first seed whose game has the ending, if any. */
export function* findDemo(first: Setup, strategy: string, ending?: Ending<unknown>): Work<Demo> {
  const { game, settings } = first;
  const computer = yield* game.strategy(strategy, settings);
  for (let n = 1; n <= limits.seedsTried; n++) {
    const setup = { ...first, seed: nthSeed(first.seed, n) };
    const deal = dealer(setup.seed, setup.dice);
    const entries: Step[] = [];
    let state = game.rules.start(settings);
    const states = [state];
    let seat = game.rules.turn(state);
    for (; seat !== null && entries.length < limits.steps; seat = game.rules.turn(state)) {
      const step = makeStep(setup, seat, computer.choose(state), deal);
      entries.push(step);
      state = game.rules.apply(state, step.move, step.faces);
      if (ending) states.push(state);
    }
    if (!ending || (seat === null && ending.matches(state, states))) return { setup, entries };
    yield n / limits.seedsTried;
  }
  throw new Failure(
    `None of ${grouped(limits.seedsTried)} seeds gave the ending "${ending?.name}". Try other rules.`,
  );
}
