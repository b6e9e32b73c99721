import {
  advance,
  begin,
  canGoOn,
  type Computer,
  dealer,
  type Ending,
  Failure,
  grouped,
  isOver,
  limits,
  makeStep,
  nthSeed,
  type Setup,
  type Snapshot,
  turn,
  type Work,
} from '../engine/index.js';

/**
 * Has the computers play the table, under the first seed whose game has the ending, if any.
 * `fileComputers` play their seats in place of a built-in strategy.
 */
export function* findDemo(
  first: Setup,
  ending?: Ending,
  fileComputers: readonly (Computer | undefined)[] = [],
): Work<Snapshot> {
  const { game, settings, members } = first;
  const computers: Computer[] = [];
  for (const { strategy } of members)
    computers.push(
      fileComputers[computers.length] ??
        (yield* game.computer(strategy ?? game.opponents[0].name, settings)),
    );
  for (let n = 1; n <= limits.seedsTried; n++) {
    let now = begin({ ...first, seed: nthSeed(first.seed, n) });
    const deal = dealer(now.setup.seed, first.dice);
    while (canGoOn(now)) now = advance(now, makeStep(now, computers[turn(now)!]!(now.state), deal));
    if (!ending || (isOver(now) && ending.matches(now))) return now;
    yield n / limits.seedsTried;
  }
  throw new Failure(
    `None of ${grouped(limits.seedsTried)} seeds gave the ending "${ending?.name}". Try other rules.`,
  );
}
