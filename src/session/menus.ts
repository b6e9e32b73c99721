import {
  type Game,
  parseName,
  peopleAmong,
  type Player,
  type Seat,
  type Table,
  withPeople,
} from '../engine/index.js';
import { type Questions, unlessBack } from './front.js';

type Players = readonly Player[];

const numbers = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

function askPeople(front: Questions, players: Players, echo: boolean): Promise<number> {
  const choices = players.map((_, friends) => ({
    label: numbers[friends]!,
    value: friends + 1,
    description: ['You against the computer', 'You and a friend'][friends] ?? 'You and friends',
  }));
  return front.choose({
    question: 'How many players?',
    choices,
    initial: Math.max(0, peopleAmong(players) - 1),
    echo,
  });
}

async function askName(front: Questions, players: Players, seat: Seat): Promise<Players> {
  const player = players[seat]!;
  const name = await front.askText(`Name of player ${seat + 1}:`, player.name, (text) =>
    parseName(text, players.toSpliced(seat, 1)),
  );
  return name === player.name ? players : players.with(seat, { ...player, name, named: true });
}

/** Asks for whatever is not given. */
export async function askSetup(
  front: Questions,
  table: Table,
  people?: number,
  opponent?: string,
): Promise<Table> {
  const { opponents } = table.game;
  people ??= await askPeople(front, table.players, true);
  const choices = opponents.map(({ name, description }) => ({
    label: name,
    value: name,
    description,
  }));
  opponent ??=
    people < table.players.length && choices.length > 1
      ? await front.choose({ question: 'Which opponent?', choices, echo: true })
      : opponents[0].name;
  let players: Players = withPeople(table.players, people, opponent);
  for (let seat = 0; seat < people; seat++) {
    if (!players[seat]?.named) players = await askName(front, players, seat);
  }
  return { ...table, players };
}

export const confirmNewGame = (front: Questions): Promise<boolean | undefined> =>
  unlessBack(
    front.choose({
      question: 'Leave this game and start a new one? (y/n)',
      choices: [
        { label: 'No', value: false, key: 'n' },
        { label: 'Yes', value: true, key: 'y' },
      ],
    }),
  );

export async function playersMenu(
  front: Questions,
  players: Players,
  opponent: string,
  underWay: boolean,
): Promise<Players> {
  const names = players.map((_, value) => ({ label: `Set player ${value + 1} name`, value }));
  const item = await front.choose<Seat | 'people' | 'back'>({
    question: 'What would you like to change?',
    // Scripts know the first three by number.
    choices: [
      ...names.slice(0, 2),
      { label: 'Set number of players', value: 'people' },
      ...names.slice(2),
      ...(front.interactive ? [{ label: 'Back', value: 'back' } as const] : []),
    ],
  });
  if (item === 'back') return players;
  if (item !== 'people') return askName(front, players, item);
  const people = await askPeople(front, players, false);
  if (people === peopleAmong(players)) return players;
  return underWay && front.interactive && !(await confirmNewGame(front))
    ? players
    : withPeople(players, people, opponent);
}

export const gameOverMenu = (front: Questions, game: Game) =>
  front.choose<'new' | 'review' | 'players' | 'menu' | 'exit'>({
    question: 'What next?',
    choices: [
      { label: 'New Game', value: 'new', key: 'n' },
      ...('loadReview' in game ? [{ label: 'Review', value: 'review' } as const] : []),
      { label: 'Players', value: 'players', key: 'p' },
      { label: 'Main menu', value: 'menu' },
      { label: 'Exit', value: 'exit' },
    ],
  });
