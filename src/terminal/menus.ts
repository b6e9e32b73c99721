import type { Game } from '../core/game.js';
import {
  other,
  parseName,
  type Seat,
  type Seating,
  seatPlayers,
  seats,
  withSeat,
} from '../core/players.js';
import type { Front } from './front.js';

/** What the flags have settled already. */
export interface Settled {
  readonly people: boolean;
  readonly opponent: boolean;
}

function askPeople(front: Front, first: 1 | 2, echo: boolean): Promise<1 | 2> {
  const choices = [
    { label: 'One', value: 1, description: 'You against the computer' },
    { label: 'Two', value: 2, description: 'You and a friend' },
  ] as const;
  return front.choose({ question: 'How many players?', choices, initial: first - 1, echo });
}

async function askName(front: Front, seating: Seating, seat: Seat): Promise<Seating> {
  const players = seatPlayers(seating);
  const taken = players[other(seat)].name;
  const name = await front.askText(`Name of player ${seat + 1}:`, players[seat].name, (text) =>
    parseName(text, taken),
  );
  return name === players[seat].name
    ? seating
    : { ...seating, chosen: withSeat(seating.chosen, seat, name) };
}

export async function askSetup(
  front: Front,
  game: Game,
  given: Seating,
  settled: Settled,
): Promise<Seating> {
  let seating = given;
  if (!settled.people) seating = { ...seating, people: await askPeople(front, given.people, true) };
  if (seating.people === 1 && !settled.opponent && game.opponents.length > 1) {
    const choices = game.opponents.map(({ name, description }) => ({
      label: name,
      value: name,
      description,
    }));
    seating = {
      ...seating,
      opponent: await front.choose({ question: 'Which opponent?', choices, echo: true }),
    };
  }
  for (const seat of seats) {
    if (seat < seating.people && given.chosen[seat] === undefined)
      seating = await askName(front, seating, seat);
  }
  return seating;
}

export const confirmNewGame = (front: Front): Promise<boolean> =>
  front.choose({
    question: 'Leave this game and start a new one? (y/n)',
    choices: [
      { label: 'No', value: false, key: 'n' },
      { label: 'Yes', value: true, key: 'y' },
    ],
  });

/** The seating afterwards. A new number of people calls for a new game. */
export async function playersMenu(
  front: Front,
  seating: Seating,
  underWay: boolean,
): Promise<Seating> {
  const item = await front.choose<Seat | 'people' | 'back'>({
    question: 'What would you like to change?',
    choices: [
      { label: 'Set player 1 name', value: 0 },
      { label: 'Set player 2 name', value: 1 },
      { label: 'Set number of players', value: 'people' },
      ...(front.interactive ? [{ label: 'Back', value: 'back', key: 'escape' } as const] : []),
    ],
  });
  if (item === 'back') return seating;
  if (item !== 'people') return askName(front, seating, item);
  const people = await askPeople(front, seating.people, false);
  if (people === seating.people) return seating;
  return underWay && front.interactive && !(await confirmNewGame(front))
    ? seating
    : { ...seating, people };
}

export const gameOverMenu = (front: Front, game: Game) =>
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
