// The rules for other programs. Every export is a promise, and api.d.ts describes each.
import * as engine from '../engine/index.js';
import { BadValue, Failure, IllegalStep, type Snapshot, type Work } from '../engine/index.js';
import { solved } from '../games/pig/coach/solver.js';
import { pig } from '../games/pig/index.js';
import * as pigRules from '../games/pig/rules.js';
import { loadStrategy, moveOf, parseStrategy } from '../games/pig/strategies.js';
import { parseHeader } from '../storage/header.js';
import { makeLines, parseRecord as parseBytes } from '../storage/record.js';
import type * as Api from './api.js';

export { BadValue, IllegalStep };

/** What lies behind a Game. `faces` are the seed's dice as far as any branch of it has needed them. */
interface Inner {
  readonly snapshot: Snapshot;
  readonly thrown: number;
  readonly dice: { readonly faces: engine.Face[]; readonly deal: engine.Dealer };
}

const inners = new WeakMap<Api.Game, Inner>();

function innerOf(game: Api.Game): Inner {
  const inner = inners.get(game);
  if (!inner)
    throw new BadValue('That is not a game from startPig, startDoubles, play or parseRecord.');
  return inner;
}

function publish(inner: Inner): Api.Game {
  const { snapshot } = inner;
  const seat = engine.turn(snapshot);
  const summary = engine.summary(snapshot);
  const game = Object.freeze({
    ...summary,
    scores: [...summary.scores],
    turn: seat === null ? null : seat + 1,
    moves: engine.canGoOn(snapshot)
      ? engine.allowedMoves(snapshot).map(({ name }) => name as string as Api.Move)
      : [],
    get dice() {
      return engine.facesOf(snapshot);
    },
  });
  inners.set(game, inner);
  return game;
}

const open = (snapshot: Snapshot) =>
  publish({
    snapshot,
    thrown: engine.facesOf(snapshot).length,
    dice: { faces: [], deal: engine.dealer(snapshot.setup.seed, snapshot.setup.dice) },
  });

/** By way of a record's header, so that whatever can be started can be read back. */
function start(
  game: string,
  {
    seed,
    players = ['Player 1', 'Player 2'],
    dice = [],
    first = 1,
    startScores = players.map(() => 0),
    ...given
  }: Partial<Api.Start> & { first?: number; startScores?: readonly number[] } = {},
): Api.Game {
  const rules = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  const seats = players.map((name) => ({ name, strategy: null }));
  const header = {
    version: 3,
    startedAt: new Date().toISOString(),
    game,
    rules,
    seed,
    dice,
    seats,
    first,
    series: null,
    startScores,
  };
  return open(engine.begin(parseHeader(header)));
}

function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

function checked({ goal = 100, variant = 'one-die' }: Api.PigRules): pigRules.PigSettings {
  const { settings } = pig;
  return engine.settingsFor(pig, {
    goal: settings.goal.parse!(`${goal}`),
    variant: settings.variant.parse!(variant),
  });
}

export const startPig: typeof Api.startPig = (options) => start('pig', options);
export const startDoubles: typeof Api.startDoubles = (options) => start('doubles', options);

export const play: typeof Api.play = (game, move) => {
  const { snapshot, thrown, dice } = innerOf(game);
  const step = engine.makeStep(snapshot, move as string as engine.Move['name'], (count) => {
    dice.faces.push(...dice.deal(thrown + count - dice.faces.length));
    return dice.faces.slice(thrown, thrown + count);
  });
  return publish({
    snapshot: engine.advance(snapshot, step),
    thrown: thrown + step.faces.length,
    dice,
  });
};

export const positionOf: typeof Api.positionOf = (game) => {
  if (game.game !== pig.name) throw new BadValue('Only a game of Pig has a position.');
  if (game.finished) throw new BadValue('The game is over, so nobody is to move.');
  return pigRules.positionOf(innerOf(game).snapshot.state as unknown as pigRules.PigState);
};

export const gameOverLine: typeof Api.gameOverLine = (game) => {
  if (!game.finished) throw new BadValue('The game is not over yet.');
  return engine.gameOverLine(innerOf(game).snapshot);
};

export const seededDice: typeof Api.seededDice = (seed) => {
  const deal = engine.dealer(engine.parseSeed(seed), []);
  return () => deal(1)[0]!;
};

export const strategy: typeof Api.strategy = (text) => {
  const name = parseStrategy(text);
  return (position) => moveOf(finish(loadStrategy(name, checked(position))), position);
};

export const solve: typeof Api.solve = (rules = {}) => {
  const settings = checked(rules);
  const odds = finish(solved(settings));
  return ({ score, opponentScore, turnTotal }) => {
    const whole = (value: number, what: string, most: number) =>
      engine.parseWhole(`${value}`, what, 0, most);
    return odds({
      score: whole(score, 'score', settings.goal - 1),
      opponentScore: whole(opponentScore, 'opponentScore', settings.goal - 1),
      turnTotal: whole(turnTotal, 'turnTotal', 25 * engine.limits.steps),
    });
  };
};

export const parseRecord: typeof Api.parseRecord = (record) => {
  try {
    return open(
      parseBytes(
        typeof record === 'string' ? new TextEncoder().encode(record) : record,
        'The record',
      ),
    );
  } catch (error) {
    throw error instanceof Failure ? new BadValue(error.message) : error;
  }
};

export const makeRecord: typeof Api.makeRecord = (game) =>
  makeLines(innerOf(game).snapshot).join('');
