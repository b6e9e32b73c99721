import { Failure, type Work } from '../common/index.js';
import {
  advance,
  beginGame,
  canGoOn,
  type Computer,
  type DemoEnding,
  diceSource,
  isOver,
  limits,
  makeStep,
  nthSeed,
  seatToMove,
  type Setup,
  type Snapshot,
} from '../engine/index.js';

/**
 * Has computers play a whole game. With an `ending`, it tries seed after seed until a game ends
 * that way. One of the `fileComputers` takes the place of its seat's built-in strategy.
 */
export function* findDemo(
  first: Setup,
  ending?: DemoEnding,
  fileComputers: readonly (Computer | undefined)[] = [],
): Work<Snapshot> {
  const { game, settings, members } = first;
  const computers: Computer[] = [];
  for (const { strategy } of members)
    computers.push(
      fileComputers[computers.length] ??
        (yield* game.computer(strategy ?? game.opponents[0].name, settings)),
    );
  let throws = 0;
  for (let n = 1; n <= limits.seedsTried && throws < limits.throwsTried; n++) {
    let now = beginGame({ ...first, seed: nthSeed(first.seed, n) });
    const throwDice = diceSource(now.setup.seed, first.dice);
    while (canGoOn(now)) {
      const step = makeStep(now, computers[seatToMove(now)]!(now.state), throwDice);
      throws += step.faces.length > 0 ? 1 : 0;
      now = advance(now, step);
    }
    if (!ending || (isOver(now) && ending.matches(now))) return now;
    yield Math.max(n / limits.seedsTried, throws / limits.throwsTried);
  }
  const advice = game.goalOf ? 'at this goal. Try another.' : 'with these rules. Try others.';
  throw new Failure(`The ending "${ending?.name}" is too rare ${advice}`);
}
