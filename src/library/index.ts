// The rules, for other programs. Callers rely on every export, and api.d.ts describes each.
import { BadValue, type Work } from '../common/index.js';
import * as engine from '../engine/index.js';
import { IllegalStep } from '../engine/index.js';
import { cachedSolution } from '../games/pig/coach/solver.js';
import { pig } from '../games/pig/index.js';
import * as pigRules from '../games/pig/rules.js';
import { describeSettings } from '../games/pig/settings.js';
import { loadStrategy, moveOf, parseStrategy, type Strategy } from '../games/pig/strategies.js';
import { latestVersion, parseHeader } from '../storage/header.js';
import { makeLines } from '../storage/record.js';
import type * as Api from './api.js';
import {
  checkOptions,
  checkPoints,
  checkPosition,
  checkRecord,
  checkRules,
  checkText,
  positionFor,
  settingsOf,
} from './arguments.js';
import {
  gameDataFrom,
  hiddenStateOf,
  openRecord,
  placeholderTime,
  toGameData,
} from './game-data.js';

export { BadValue, IllegalStep };

/** Starts a game by parsing a header, so that any game which starts can also be read back. */
function start(game: string, options: unknown): Api.Game {
  const {
    seed,
    players,
    dice = [],
    first = 1,
    startScores = players.map(() => 0),
    ...given
  } = checkOptions(options);
  const rules = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  const seats = players.map((name) => ({ name, strategy: null }));
  const header = {
    version: latestVersion,
    startedAt: placeholderTime,
    game,
    rules,
    seed: engine.parseSeed(seed),
    dice,
    seats,
    first,
    series: null,
    startScores,
    away: [],
  };
  try {
    return gameDataFrom(engine.beginGame(parseHeader(header)));
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    // The message is reworded, since the caller knows the options' names and not the header's.
    throw new BadValue(error.message.replace(/^"seats"/, '"players"').replace(/^"rules\./, '"'));
  }
}

function runToEnd<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

export const startPig: typeof Api.startPig = (options) => start('pig', options);
export const startDoubles: typeof Api.startDoubles = (options) => start('doubles', options);

export const play: typeof Api.play = (game, move) => {
  const inner = hiddenStateOf(game);
  const { snapshot, thrown, dice } = inner;
  const step = engine.makeStep(
    snapshot,
    checkText('move', move) as engine.Move['name'],
    (count) => {
      dice.faces.push(...dice.throwDice(thrown + count - dice.faces.length));
      return dice.faces.slice(thrown, thrown + count);
    },
  );
  return toGameData({
    ...inner,
    snapshot: engine.advance(snapshot, step),
    thrown: thrown + step.faces.length,
  });
};

export const positionOf: typeof Api.positionOf = (game) => {
  const { snapshot } = hiddenStateOf(game);
  if (game.game !== pig.name) throw new BadValue('Only a game of Pig has a position.');
  if (game.finished) throw new BadValue('The game is over, so nobody is to move.');
  return pigRules.positionOf(snapshot.state as unknown as pigRules.PigState);
};

export const gameOverLine: typeof Api.gameOverLine = (game) => {
  const { snapshot } = hiddenStateOf(game);
  if (!game.finished) throw new BadValue('The game is not over yet.');
  return engine.gameOverLine(snapshot);
};

export const seededDice: typeof Api.seededDice = (seed) => {
  const deal = engine.diceSource(engine.parseSeed(checkText('seed', seed)), []);
  return () => deal(1)[0]!;
};

export const strategy: typeof Api.strategy = (text) => {
  const name = parseStrategy(checkText('name', text));
  // A program may well go back and forth between two games, and each solve takes a while.
  const loadedFor = new Map<string, Strategy>();
  return (position) => {
    const given = checkPosition(position);
    const settings = settingsOf(given);
    const loaded =
      loadedFor.get(describeSettings(settings)) ?? runToEnd(loadStrategy(name, settings));
    loadedFor.set(describeSettings(settings), loaded);
    return moveOf(loaded, positionFor(loaded, given, settings));
  };
};

export const solve: typeof Api.solve = (rules = {}) => {
  const settings = checkRules(rules);
  const odds = runToEnd(cachedSolution(settings));
  return (position) => {
    const given = checkPosition(position);
    const [asked, known] = [settingsOf(given, settings), settings].map(describeSettings);
    if (asked !== known)
      throw new BadValue(`"position" is from ${asked}, but ${known} was solved.`);
    return odds(checkPoints(given, settings.goal));
  };
};

export const parseRecord: typeof Api.parseRecord = (record) =>
  openRecord(checkRecord(record), 'The record');

export const makeRecord: typeof Api.makeRecord = (game) => {
  const { snapshot, startedAt = snapshot.setup.startedAt } = hiddenStateOf(game);
  return makeLines(snapshot, { ...snapshot.setup, startedAt }).join('');
};
