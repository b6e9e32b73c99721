import { range } from '../../src/common/index.js';
import {
  advance,
  allowedMoves,
  beginGame,
  diceSource,
  isOver,
  makeStep,
  newMember,
  withDefaults,
} from '../../src/engine/index.js';

export const people = ['Ada', 'Bob', 'Cy', 'Dee', 'Eve', 'Flo'].map((name) => ({
  name,
  strategy: null,
}));

export function setupOf(
  game,
  { seed = 'demo', dice = [], first = 0, seats = game.seats.least, ...given } = {},
) {
  const { players = range(seats).map((seat) => people[seat]) } = given;
  const settings = withDefaults(game.settings, given);
  const members = players.map((player) => ({ ...newMember(), ...player }));
  const startedAt = '2026-01-02T03:04:05.000Z';
  const { wins, series } = given;
  return {
    game,
    settings,
    members,
    first,
    firstInSeries: first,
    seed,
    dice,
    startedAt,
    wins,
    series,
  };
}

/** Runs a long calculation to its end. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Plays until the game ends or `choose` has no more moves. */
export function playWith(setup, choose) {
  const deal = diceSource(setup.seed, setup.dice);
  let now = beginGame(setup);
  for (let move; !isOver(now) && (move = choose(now, now.steps));)
    now = advance(now, makeStep(now, move, deal));
  return now;
}

/** Plays a script such as '5 6 s 1', where a number is a roll of that face and s is Stand. */
export function playPig(game, script, options = {}) {
  const words = script.split(' ').filter(Boolean);
  const dice = [...script.replace(/\D/g, '')].map(Number);
  const moves = words.map((word) => (word === 's' ? 'stand' : 'roll'));
  return playWith(setupOf(game, { ...options, dice }), (_, step) => moves[step]);
}

/** Plays a script such as '66 12', with one pair of faces for each throw. */
export function playDoubles(game, script, options = {}) {
  const dice = [...script.replaceAll(' ', '')].map(Number);
  return playWith(
    setupOf(game, { ...options, dice }),
    (_, step) => 2 * step < dice.length && 'roll',
  );
}

/** Follows a list of numbers, over and over, among the moves that are allowed. */
export const anyMove = (picks) => (now, step) => {
  const allowed = allowedMoves(now);
  // Every seventh step takes the last move, so that no list can roll for ever.
  return allowed.at(step % 7 === 6 ? -1 : picks[step % picks.length] % allowed.length).name;
};
