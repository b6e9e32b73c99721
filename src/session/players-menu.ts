// The Players menu, in a game and after one.
import {
  isOver,
  type Lineup,
  peopleAmong,
  type Player,
  type PlayerChange,
  range,
  type Seat,
  type Snapshot,
  stayingIn,
  type Table,
  usualName,
  withPeople,
} from '../engine/index.js';
import { askName, mayStartAfresh, peopleChoices } from './menus.js';
import type { Session } from './session.js';
import { type Choice, type Ui, unlessBack } from './ui.js';

type Item = Seat | 'people' | 'joins' | 'leaves' | 'setup' | 'back';

const numbers = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

function askPeople(ui: Ui, { game }: Table, players: readonly Player[]): Promise<number> {
  const choices = range(game.seats.most).map((friends) => ({
    label: numbers[friends]!,
    value: friends + 1,
    description:
      ['You against the computer', 'You and a friend'][friends] ?? `You and ${friends} friends`,
  }));
  return ui.choose({
    question: 'How many players?',
    choices,
    initial: Math.max(0, peopleAmong(players) - 1),
  });
}

function askItem(ui: Ui, players: readonly Player[], hasRoom: boolean): Promise<Item> {
  const question = 'What would you like to change?';
  const names = players.map((_, value) => ({ label: `Set player ${value + 1} name`, value }));
  const people = { label: 'Set number of players', value: 'people' } as const;
  // Scripts know the items by their numbers, and the third has always been the number of players.
  if (!ui.interactive)
    return ui.choose<Item>({
      question,
      choices: [...names.slice(0, 2), people, ...names.slice(2)],
    });
  const choices: Choice<Item>[] = names.map((item, seat) => ({
    ...item,
    description: [{ name: players[seat]!.name, seat }],
  }));
  choices.push(people);
  if (hasRoom) choices.push({ label: 'Somebody joins', value: 'joins' });
  if (peopleAmong(players) > 1) choices.push({ label: 'Somebody leaves', value: 'leaves' });
  choices.push({ label: 'Change the table', value: 'setup' }, { label: 'Back', value: 'back' });
  return ui.choose({ question, choices, hasWayBack: true });
}

async function askChange(
  session: Session,
  now: Snapshot,
  { table }: Lineup,
): Promise<PlayerChange | 'new' | undefined> {
  const { ui } = session;
  const { game } = table;
  const { least, most } = game.seats;
  const opponent = session.opponent ?? game.opponents[0].name;
  // In a game the menu is about those who play it, and after one about those who play the next.
  const players = isOver(now) ? table.players : now.players;
  const staying = isOver(now) ? table.players : stayingIn(now);
  const item = await askItem(ui, players, most > least && staying.length < most);

  if (typeof item === 'number') {
    const others = [
      ...players.toSpliced(item, 1),
      ...(isOver(now) ? [] : now.waiting.map((name) => ({ name }))),
    ];
    const current = players[item]!.name;
    const name = await askName(ui, item, current, others);
    return name === current ? undefined : { seat: item, name };
  }
  if (item === 'joins') {
    const seat = staying.length;
    return { joins: await askName(ui, seat, usualName(seat, null), staying) };
  }
  if (item === 'leaves') {
    const seat = await ui.choose({ question: 'Who leaves?', choices: peopleChoices(players) });
    return { seat, leavesTo: opponent };
  }
  if (item === 'setup' && (await mayStartAfresh(ui, now))) {
    await session.askSetup(table);
    return 'new';
  }
  if (item !== 'people') return undefined;
  const people = await askPeople(ui, table, players);
  if (people === peopleAmong(players) || !(await mayStartAfresh(ui, now))) return undefined;
  const seated = withPeople(table.players, people, opponent, least);
  session.table = {
    ...table,
    players: seated,
    first: table.first < seated.length ? table.first : 0,
  };
  return 'new';
}

/** Gives a change with which play goes on, or 'new' once the session has a table for a new game. */
export const askPlayers = (session: Session, now: Snapshot, lineup: Lineup) =>
  unlessBack(askChange(session, now, lineup));
