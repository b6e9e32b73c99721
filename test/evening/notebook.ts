// What the family saw on the board, and what should follow from it. It shares no code with the
// program's own counting.
import { entriesOf, isOver, resultOf, stepsOf, titleOf } from '../../src/engine/index.js';
import { figuresOf } from './expected-card.js';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const idOf = ({ setup }) => `${setup.startedAt} ${setup.seed}`;

/** A game at one point, as plain data. */
export function positionOf(game) {
  const { setup, members, players } = game;
  const { scores, winner } = resultOf(game);
  return {
    id: idOf(game),
    tableId: setup.series?.startedAt ?? setup.startedAt,
    title: setup.game.title,
    variant: titleOf(setup),
    seed: setup.seed,
    hasChosenDice: setup.dice.length > 0,
    series: setup.series && { ...setup.series, wins: setup.wins },
    members: members.map(({ name, strategy, wins }, seat) => ({
      name,
      isPerson: !strategy,
      hasSeat: seat < players.length,
      playsIt: seat < players.length && !players[seat].standsInFor,
      wins,
    })),
    steps: stepsOf(game).map(({ seat, move, faces, before }) => ({
      seat,
      move,
      faces,
      isByPerson: !before.players[seat].strategy,
    })),
    entries: entriesOf(game).filter(({ kind }) => kind !== 'abandon').length,
    scores,
    winner,
    isOver: isOver(game),
    isLeft: Boolean(game.isAbandoned) && !isOver(game),
  };
}

const courseOf = ({ steps, scores, members, isOver, isLeft }) => ({
  steps: steps.length,
  scores,
  names: members.map(({ name }) => name),
  isOver,
  isLeft,
});

/** The wins of the people at the table, with this game's if it is over. */
export const peoplesWins = ({ members, winner }) =>
  members.flatMap(({ isPerson, playsIt, wins }, seat) =>
    isPerson ? wins + (seat === winner && playsIt ? 1 : 0) || [] : [],
  );

export class Notebook {
  /** The latest position of each game, by its ID. */
  games = new Map();
  /** The `tableId` of each series, or lone game, in which the players were changed. */
  afterChange = new Set();

  note(position) {
    const known = this.games.get(position.id);
    // A game that was left by New Game stays so until something happens in it.
    const isLeft = Boolean(known?.isLeft) && known.entries === position.entries;
    this.games.set(position.id, { ...position, isLeft });
  }

  played() {
    return [...this.games.values()].filter(({ steps }) => steps.length > 0);
  }

  rename(from, to) {
    for (const { members } of this.games.values())
      for (const member of members) if (member.isPerson && member.name === from) member.name = to;
  }

  checkFreshDice() {
    const seeds = this.played().flatMap(({ seed }) => (seed.startsWith('demo') ? [] : seed));
    expect({ dealtTwice: seeds.filter((seed, at) => seeds.indexOf(seed) < at) }).toEqual({
      dealtTwice: [],
    });
  }

  /** A game that is resumed must stand where it was left, or follow the last game of its series. */
  checkResumed(position) {
    const known = this.games.get(position.id);
    if (known) expect(courseOf(position)).toEqual({ ...courseOf(known), isLeft: false });
    const before = this.played().findLast(
      ({ tableId, series }) =>
        tableId === position.tableId && (series?.game ?? 1) === position.series?.game - 1,
    );
    if (before && position.steps.length === 0)
      expect(peoplesWins(position).sort()).toEqual(peoplesWins(before).sort());
  }

  /** Compares the history with the notebook. If a loss was told, the notebook takes it over. */
  checkHistory(saved, wasLossTold) {
    for (const { id, tableId, steps, series } of saved) {
      const hasTally = series?.game > 1;
      const followsChange = this.games.has(id)
        ? this.afterChange.has(tableId)
        : this.afterChange.size;
      if (steps.length === 0 && !hasTally && !followsChange)
        throw new Error(`The game ${id} is saved, with no move, no tally and no newcomer.`);
    }
    const played = saved.filter(({ steps }) => steps.length > 0);
    if (wasLossTold) {
      for (const { id, steps } of played)
        expect(this.games.get(id).steps.slice(0, steps.length)).toEqual(steps);
      this.games = new Map(saved.map((position) => [position.id, position]));
    }
    const inOrder = (games) => games.map((game) => [game.id, courseOf(game)]).sort();
    expect(inOrder(played)).toEqual(inOrder(this.played()));
  }

  /** Gives the figures that each person's card should have for each game, by the person's name. */
  cards() {
    const seatsOf = {};
    for (const game of this.played().sort((a, b) => a.id.localeCompare(b.id)))
      game.members.forEach(({ name, isPerson, hasSeat }, seat) => {
        const hasMoved = game.steps.some((step) => step.seat === seat && step.isByPerson);
        if (isPerson && hasSeat && (game.isOver || hasMoved))
          ((seatsOf[name] ??= {})[game.title] ??= []).push({ game, seat });
      });
    return mapValues(seatsOf, (byGame) => mapValues(byGame, figuresOf));
  }
}
