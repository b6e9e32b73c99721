// What each person has done in each game. It is worked out from the saved games, and never stored.
import {
  type Game,
  isOver,
  personKey,
  resultOf,
  type Seat,
  seatOwners,
  sharesNameWithPerson,
  type Snapshot,
  stepsOf,
} from '../engine/index.js';
import { viewOf } from '../games/views.js';
import type { Achievement } from '../view/index.js';
import { resultCountsFor } from './statistics.js';

/** A person's part in one saved game. */
export interface Participation {
  readonly name: string;
  readonly seat: Seat;
  readonly hasMoved: boolean;
  /** The value of each of the game's achievements, in their order. */
  readonly achieved: readonly (number | undefined)[];
}

export const achievementsOf = (game: Game): readonly Achievement[] =>
  viewOf(game).achievements ?? [];

/**
 * Gives the part of each person who has a seat. Two people with one name are left out, since nobody
 * can tell them apart.
 */
export function participationsIn(snapshot: Snapshot): Participation[] {
  const { game, dice } = snapshot.setup;
  const owners = seatOwners(snapshot);
  const steps = stepsOf(snapshot);
  return owners.flatMap(({ name, strategy }, seat) => {
    if (strategy || sharesNameWithPerson(owners, seat)) return [];
    const ownSteps = steps.filter(
      (step) => step.seat === seat && !step.before.players[seat]!.strategy,
    );
    // With --dice, anybody can achieve anything.
    const achieved = achievementsOf(game).map(({ valueIn }) =>
      dice.length > 0 ? undefined : valueIn(snapshot, seat, ownSteps),
    );
    return { name, seat, hasMoved: ownSteps.length > 0, achieved };
  });
}

/** One person's figures in one game, such as Pig. */
export class GameFigures {
  played = 0;
  won = 0;
  longestRun = 0;
  leftUnfinished = 0;
  /** The highest value or the sum for each of the game's achievements, in their order. */
  readonly achieved: (number | undefined)[] = [];
  private currentRun = 0;

  /** Games must be added in the order in which they were played, or in the reverse. */
  add(snapshot: Snapshot, { seat, achieved }: Participation): void {
    if (isOver(snapshot) && resultCountsFor(snapshot, seat))
      this.addResult(resultOf(snapshot).winner === seat);
    if (!isOver(snapshot) && snapshot.isAbandoned) this.leftUnfinished++;
    achievementsOf(snapshot.setup.game).forEach(({ kind }, index) => {
      const [soFar, value] = [this.achieved[index], achieved[index]];
      if (soFar === undefined || value === undefined) this.achieved[index] = soFar ?? value;
      else this.achieved[index] = kind === 'best' ? Math.max(soFar, value) : soFar + value;
    });
  }

  private addResult(isWon: boolean): void {
    this.played++;
    if (isWon) this.won++;
    this.currentRun = isWon ? this.currentRun + 1 : 0;
    this.longestRun = Math.max(this.longestRun, this.currentRun);
  }
}

export interface Person {
  readonly name: string;
  /** Their figures in each game that they have played. */
  readonly games: Map<Game, GameFigures>;
}

/**
 * Adds a game to the people, who are kept by `personKey`. The latest game must come first, so that
 * its spelling is kept.
 */
export function addToPeople(people: Map<string, Person>, snapshot: Snapshot): void {
  const { game } = snapshot.setup;
  for (const part of participationsIn(snapshot)) {
    // Somebody who only sat at a game that was never finished has not played it.
    if (!part.hasMoved && !isOver(snapshot)) continue;
    const key = personKey(part.name);
    const person: Person = people.get(key) ?? { name: part.name, games: new Map() };
    people.set(key, person);
    const figures = person.games.get(game) ?? new GameFigures();
    person.games.set(game, figures);
    figures.add(snapshot, part);
  }
}
