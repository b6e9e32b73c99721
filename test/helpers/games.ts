import { dealer } from '../../src/core/dice.js';
import { advance, begin, makeStep, turn } from '../../src/core/play.js';
import { pickSettings } from '../../src/core/settings.js';

export const people = [
  { name: 'Ada', strategy: null },
  { name: 'Bob', strategy: null },
];

export const setupOf = (game, { seed = 'demo', dice = [], players = people, ...flags } = {}) => ({
  game,
  settings: pickSettings(game, flags),
  seed,
  dice,
  players,
});

/** Runs a long calculation to its end. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Plays until the game ends or `choose` has no more moves. */
export function playWith(setup, choose) {
  const deal = dealer(setup.seed, setup.dice);
  const record = { setup, startedAt: '2026-01-02T03:04:05.000Z', entries: [] };
  let play = begin(setup);
  while (turn(play) !== null) {
    const move = choose(play, record.entries.length);
    if (!move) break;
    record.entries.push(makeStep(setup, turn(play), move, deal));
    play = advance(play, record.entries.at(-1));
  }
  return { play, record };
}

/** Plays a script such as '5 6 s 1', where a number is a roll of that face and s is Stand. */
export function playPig(game, script, options = {}) {
  const words = script.split(' ').filter(Boolean);
  const dice = words.filter((word) => word !== 's').map(Number);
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
export const anyMove = (picks) => (play, step) => {
  const { moves, rules } = play.setup.game;
  const allowed = moves.filter(({ name }) => !rules.refusal?.(play.state, name));
  // Every seventh step takes the last move, so that no list can roll for ever.
  return allowed.at(step % 7 === 6 ? -1 : picks[step % picks.length] % allowed.length).name;
};
