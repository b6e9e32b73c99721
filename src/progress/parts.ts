// A part is all that is kept of one player in one saved game. Every figure on a card, in `stats`
// and in the news after a game is counted from parts.
import {
  type Face,
  type Game,
  isOver,
  type PlayedStep,
  resultOf,
  type Seat,
  seatOwners,
  seriesWinnerOf,
  sharesNameWithPerson,
  type Snapshot,
  soloGameOf,
  stepsOf,
  titleOf,
} from '../engine/index.js';
import { asPig } from '../games/pig/index.js';
import { isRatedFor } from '../games/pig/rated.js';
import { viewOf } from '../games/views.js';
import type { Achieved } from '../view/index.js';

export interface Part {
  /** The ID of the saved game. A game that has only just ended has none. */
  readonly id?: string;
  readonly game: Game;
  readonly seed: string;
  readonly startedAt: number;
  readonly seat: Seat;
  readonly name: string;
  readonly strategy: string | null;
  readonly isFinished: boolean;
  readonly isLeftUnfinished: boolean;
  readonly hasChosenDice: boolean;
  /** A game has no result for a person whose seat a stand-in finished. */
  readonly result?: 'won' | 'drawn' | 'lost';
  readonly hasWonCup: boolean;
  readonly isRated: boolean;
  /** In a rated game against a computer, this is the computer's strategy. */
  readonly opponent?: string;
  readonly achieved: readonly Achieved[];
}

/** Gives the steps of a seat's owner, without those of a stand-in. */
const ownStepsOf = (game: Snapshot, seat: Seat): PlayedStep[] =>
  stepsOf(game).filter((step) => step.seat === seat && !step.before.players[seat]!.standsInFor);

/** Gives the faces that a seat's owner threw, without any that --dice gave. */
export function seededFacesOf(game: Snapshot, seat: Seat): Face[] {
  const own = new Set(ownStepsOf(game, seat));
  const thrown = stepsOf(game).flatMap((step) => step.faces.map((face) => own.has(step) && face));
  return thrown.slice(game.setup.dice.length).filter((face) => face !== false);
}

function achievedIn(game: Snapshot, seat: Seat, ownSteps: readonly PlayedStep[]): Achieved[] {
  const { setup } = game;
  const variant = titleOf(setup) === setup.game.title ? undefined : titleOf(setup);
  return (viewOf(setup.game).achievements ?? []).flatMap(({ label, kind, valueIn }) => {
    const value = valueIn(game, seat, ownSteps);
    return value === undefined ? [] : { label, kind, variant, value };
  });
}

function resultFor(game: Snapshot, seat: Seat): Part['result'] {
  if (!isOver(game) || game.players[seat]!.standsInFor) return undefined;
  const { winner } = resultOf(game);
  if (winner === null) return 'drawn';
  return winner === seat ? 'won' : 'lost';
}

/**
 * Gives the part of each seat's owner. Two people with one name have none, since nobody can tell
 * them apart. Nor has somebody who only sat at a game that was never finished.
 */
export function partsIn(game: Snapshot, id?: string): Part[] {
  const { setup, players } = game;
  const [owners, pigGame] = [seatOwners(game), asPig(game)];
  const isFinished = isOver(game);
  return owners.flatMap(({ name, strategy }, seat) => {
    const ownSteps = ownStepsOf(game, seat);
    const hasNamesake = sharesNameWithPerson(players[seat]!.standsInFor ? owners : players, seat);
    if (hasNamesake || (!isFinished && ownSteps.length === 0)) return [];
    const isRated = pigGame !== undefined && isRatedFor(pigGame, seat);
    return {
      id,
      game: setup.game,
      seed: setup.seed,
      startedAt: Date.parse(setup.startedAt),
      seat,
      name,
      strategy,
      isFinished,
      isLeftUnfinished: !isFinished && game.isAbandoned === true,
      hasChosenDice: setup.dice.length > 0,
      result: resultFor(game, seat),
      hasWonCup: seriesWinnerOf(game) === seat,
      isRated,
      opponent: isRated ? soloGameOf(players)?.strategy : undefined,
      achieved: isFinished && !strategy ? achievedIn(game, seat, ownSteps) : [],
    };
  });
}

/**
 * Keeps the first part on each seed, since in any later one the dice were known. They come in the
 * order in which their games began, which unlike the times of files survives any copying.
 */
export function firstOnEachSeed(parts: readonly Part[]): Part[] {
  const inOrder = parts.toSorted(
    (a, b) => a.startedAt - b.startedAt || (a.id ?? '').localeCompare(b.id ?? ''),
  );
  const first = new Map<string, Part>();
  for (const part of inOrder) if (!first.has(part.seed)) first.set(part.seed, part);
  return [...first.values()];
}

/** This is the one place where wins are counted. */
export function countResults(parts: readonly Part[]) {
  const results = parts.flatMap(({ result }) => result ?? []);
  const count = (kind: Part['result']) => results.filter((result) => result === kind).length;
  return { played: results.length, won: count('won'), drawn: count('drawn') };
}
