// The menus during a game, and after it.
import {
  championOf,
  isBetweenGames,
  isRated,
  nameAt,
  parseName,
  peopleAmong,
  type Player,
  range,
  type Seat,
  type Snapshot,
  starterAfter,
  type Table,
  whyNoReview,
  withPeople,
} from '../engine/index.js';
import { type Menu, type Questions, unlessBack } from './front.js';

const numbers = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

function askPeople(front: Questions, { game, players }: Table): Promise<number> {
  const choices = range(game.seats.most).map((friends) => ({
    label: numbers[friends]!,
    value: friends + 1,
    description:
      ['You against the computer', 'You and a friend'][friends] ?? `You and ${friends} friends`,
  }));
  return front.choose({
    question: 'How many players?',
    choices,
    initial: Math.max(0, peopleAmong(players) - 1),
  });
}

export const withName = (
  players: readonly Player[],
  seat: Seat,
  name: string,
): readonly Player[] =>
  name === players[seat]!.name
    ? players
    : players.with(seat, { ...players[seat]!, name, named: true });

export const askName = (
  front: Questions,
  players: readonly Player[],
  seat: Seat,
): Promise<string> =>
  front.askText(`Name of player ${seat + 1}:`, players[seat]!.name, (text) =>
    parseName(text, players.toSpliced(seat, 1)),
  );

export const confirmNewGame = (front: Questions): Promise<boolean | undefined> =>
  unlessBack(
    front.choose({
      question: 'Leave this game and start a new one? (y/n)',
      choices: [
        { label: 'No', value: false, key: 'n' },
        { label: 'Yes', value: true, key: 'y' },
      ],
      hasWayBack: true,
    }),
  );

/** Gives the players as they are to be, or asks for setup. `asksFirst` guards what would be left. */
export async function playersMenu(
  front: Questions,
  table: Table,
  opponent: string,
  asksFirst: boolean,
): Promise<readonly Player[] | 'setup'> {
  const { players, game } = table;
  const names = players.map((_, value) => ({ label: `Set player ${value + 1} name`, value }));
  const item = await front.choose<Seat | 'people' | 'setup' | 'back'>({
    question: 'What would you like to change?',
    // Scripts know the first three by number.
    choices: [
      ...names.slice(0, 2),
      { label: 'Set number of players', value: 'people' },
      ...names.slice(2),
      ...(front.interactive
        ? ([
            { label: 'Change the table', value: 'setup' },
            { label: 'Back', value: 'back' },
          ] as const)
        : []),
    ],
    hasWayBack: true,
  });
  if (item === 'setup') return item;
  if (item === 'back') return players;
  if (item !== 'people') return withName(players, item, await askName(front, players, item));
  const people = await askPeople(front, table);
  if (people === peopleAmong(players)) return players;
  return asksFirst && front.interactive && !(await confirmNewGame(front))
    ? players
    : withPeople(players, people, opponent, game.seats.least);
}

function describeRematch(finished: Snapshot, table: Table) {
  const { setup } = finished;
  const seat = starterAfter(setup, 1);
  const what =
    championOf(finished) === undefined ? `game ${(setup.series?.game ?? 1) + 1}` : 'a new series';
  return setup.game.seats.anyStarts
    ? [{ name: nameAt(table, seat), seat, rest: ` starts ${what}` }]
    : `On to ${what}`;
}

/** A rated game with a person in it, who gets a word from the coach. */
export const isCoached = (finished: Snapshot): boolean =>
  isRated(finished) && peopleAmong(finished.players) > 0;

export const gameOverMenu = (
  finished: Snapshot,
  table: Table,
  preface?: string,
): Menu<'rematch' | 'new' | 'review' | 'practice' | 'players' | 'setup' | 'menu' | 'exit'> => ({
  preface,
  question: 'What next?',
  choices: [
    { label: 'Rematch', value: 'rematch', description: describeRematch(finished, table) },
    {
      label: 'New Game',
      value: 'new',
      key: 'n',
      description: isBetweenGames(finished) ? 'Drops the tally' : undefined,
    },
    ...(whyNoReview(finished) ? [] : [{ label: 'Review', value: 'review' } as const]),
    ...(isCoached(finished) ? [{ label: 'Practice', value: 'practice' } as const] : []),
    { label: 'Players', value: 'players', key: 'p' },
    { label: 'Change the table', value: 'setup' },
    { label: 'Main menu', value: 'menu' },
    { label: 'Exit', value: 'exit' },
  ],
  hasWayBack: true,
});
