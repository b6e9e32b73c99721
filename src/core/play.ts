import type { Dealer, Face } from './dice.js';
import { IllegalStep } from './errors.js';
import type { Game } from './game.js';
import { limits } from './limits.js';
import { type Pair, parseName, type Player, type Seat, other, withSeat } from './players.js';
import { counted, grouped, points } from './words.js';

export interface Setup {
  readonly game: Game;
  readonly settings: object;
  readonly seed: string;
  /** Faces to deal before the seed's own. */
  readonly dice: readonly Face[];
  readonly players: Pair<Player>;
}

export interface Step {
  readonly seat: Seat;
  readonly move: string;
  readonly faces: readonly Face[];
}

/** A step, a change of name, or the players leaving for a new game. */
export type Entry = Step | { readonly seat: Seat; readonly name: string } | { readonly left: true };

export interface GameRecord {
  readonly setup: Setup;
  readonly startedAt: string;
  readonly entries: readonly Entry[];
}

/** A game at one point of its record. */
export interface Play {
  readonly setup: Setup;
  readonly players: Pair<Player>;
  readonly state: unknown;
  readonly steps: number;
  readonly left: boolean;
}

export const begin = (setup: Setup): Play => ({
  setup,
  players: setup.players,
  state: setup.game.rules.start(setup.settings),
  steps: 0,
  left: false,
});

export const turn = ({ setup, state }: Play): Seat | null => setup.game.rules.turn(state);
export const isOver = (play: Play): boolean => turn(play) === null;
export const canGoOn = (play: Play): boolean =>
  !isOver(play) && !play.left && play.steps < limits.steps;
export const refusal = ({ setup, state }: Play, move: string): string | undefined =>
  setup.game.rules.refusal?.(state, move);

export const stepLimitReached = `The game has reached the limit of ${grouped(limits.steps)} steps.`;

/** Throws the dice that a move needs. */
export function makeStep({ game }: Setup, seat: Seat, move: string, deal: Dealer): Step {
  return { seat, move, faces: deal(game.moves.find(({ name }) => name === move)?.dice ?? 0) };
}

/** The one path by which play, resume, replay and review move a game on. */
export function advance(play: Play, entry: Entry): Play {
  if (isOver(play) || play.left) throw new IllegalStep('The game is already over.');
  if ('left' in entry) return { ...play, left: true };
  if ('name' in entry) {
    const { seat } = entry;
    const name = parseName(entry.name, play.players[other(seat)].name);
    return { ...play, players: withSeat(play.players, seat, { ...play.players[seat], name }) };
  }
  const problem = problemWith(entry, play);
  if (problem) throw new IllegalStep(problem);
  const state = play.setup.game.rules.apply(play.state, entry.move, entry.faces);
  return { ...play, state, steps: play.steps + 1 };
}

function problemWith({ seat, move, faces }: Step, play: Play): string | undefined {
  const { game } = play.setup;
  const known = game.moves.find(({ name }) => name === move);
  if (play.steps >= limits.steps) return stepLimitReached;
  if (seat !== turn(play)) return `It is not player ${seat + 1}'s turn.`;
  if (!known) return `${game.title} has no move called "${move}".`;
  if (faces.length !== known.dice) {
    return `${known.label} takes ${counted(known.dice, 'face')}, not ${faces.length}.`;
  }
  return refusal(play, move);
}

export const playOut = ({ setup, entries }: GameRecord): Play =>
  entries.reduce(advance, begin(setup));

export const facesOf = (entries: readonly Entry[]): Face[] =>
  entries.flatMap((entry) => ('faces' in entry ? entry.faces : []));

export function gameOverLine({ setup, state, players }: Play): string {
  const { scores, tiebreak, winner } = setup.game.rules.standing(state);
  if (winner === null) return 'Game over: draw.';
  const wins = tiebreak ? 'wins the tiebreaker' : 'wins';
  return `Game over: ${players[winner].name} ${wins} with ${points((tiebreak ?? scores)[winner])}.`;
}

export function scoreLine({ setup, state, players }: Play): string {
  const { scores } = setup.game.rules.standing(state);
  return players.map(({ name }, seat) => `${name} ${scores[seat]}`).join(', ');
}

/** The JSON fields that `demo`, `replay` and `history` share. */
export function summary(play: Play) {
  const { game, seed } = play.setup;
  const { scores, tiebreak, winner } = game.rules.standing(play.state);
  return {
    game: game.name,
    seed,
    players: play.players.map(({ name }) => name),
    finished: isOver(play),
    scores,
    tiebreak,
    winner: winner === null ? null : winner + 1,
  };
}
