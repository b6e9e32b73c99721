// The Players menu, in a game and after one.
import {
  hasStakes,
  peopleAmong,
  range,
  type Seat,
  type Snapshot,
  type Table,
  withPeople,
} from '../engine/index.js';
import { askName, confirmNewGame } from './menus.js';
import type { Session } from './session.js';
import { type Choice, type Ui, unlessBack } from './ui.js';

const numbers = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

function askPeople(ui: Ui, { game, players }: Table): Promise<number> {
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

function askItem(ui: Ui, { players }: Table) {
  const names = players.map((_, value) => ({ label: `Set player ${value + 1} name`, value }));
  // Scripts know these by their numbers, so the third is always the number of players.
  const choices: Choice<Seat | 'people' | 'setup' | 'back'>[] = [
    ...names.slice(0, 2),
    { label: 'Set number of players', value: 'people' },
    ...names.slice(2),
  ];
  if (ui.interactive)
    choices.push({ label: 'Change the table', value: 'setup' }, { label: 'Back', value: 'back' });
  return ui.choose({ question: 'What would you like to change?', choices, hasWayBack: true });
}

async function askChange(session: Session, now: Snapshot): Promise<boolean> {
  const { ui, table } = session;
  const item = await askItem(ui, table);
  if (item === 'back') return false;
  if (item === 'setup') return session.askSetup().then(() => true);
  if (item !== 'people') {
    session.table = { ...table, players: await askName(ui, table.players, item) };
    return false;
  }
  const people = await askPeople(ui, table);
  if (people === peopleAmong(table.players)) return false;
  if (ui.interactive && hasStakes(now) && !(await confirmNewGame(ui))) return false;
  const opponent = session.opponent ?? table.game.opponents[0].name;
  const players = withPeople(table.players, people, opponent, table.game.seats.least);
  session.table = { ...table, players, first: table.first < players.length ? table.first : 0 };
  return true;
}

/** Changes the session's table. Gives true if that calls for a new game, as a new name does not. */
export const changePlayers = (session: Session, now: Snapshot) =>
  unlessBack(askChange(session, now));
