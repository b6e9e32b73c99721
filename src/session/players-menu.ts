// The Players menu, in a game and after one.
import { range } from '../common/index.js';
import {
  asNewTable,
  hasFreeSeat,
  hasSeat,
  hasStakes,
  isAway,
  isOver,
  isSamePerson,
  isWaiting,
  limits,
  type Member,
  peopleAmong,
  type PlayerChange,
  playersAt,
  presentAt,
  readyToPlay,
  settled,
  type Snapshot,
  type Table,
  usualName,
  withChange,
  withoutWins,
} from '../engine/index.js';
import type { Session } from './session.js';
import { askName, mayStartAfresh } from './shared-questions.js';
import { type Choice, type Ui, unlessBack } from './ui.js';

/**
 * A change with which play goes on, or a table at which the series goes on, or 'new' once the session
 * has a table for a new game.
 */
type Answer = PlayerChange | Table | 'new' | undefined;

/** A number is the index of a member, who is to have a new name. */
type Item = number | 'people' | 'joins' | 'leaves' | 'setup' | 'back';

const goesOn = 'Play goes on';
const afresh = 'Starts afresh';
const numbers = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

/** A choice for each member who fits. Its value is their index. */
const choicesOf = ({ members }: Table, fits: (member: Member) => boolean): Choice<number>[] =>
  members.flatMap((member, value) =>
    fits(member) ? { label: member.name, value, seat: hasSeat(member) ? value : undefined } : [],
  );

const whoCanLeave = (table: Table) =>
  choicesOf(
    table,
    (member) =>
      isWaiting(member) ||
      (!member.strategy && !isAway(member) && peopleAmong(playersAt(table)) > 1),
  );

/** Somebody whose name has been taken has to wait until it is free. */
const whoCanReturn = (table: Table) =>
  choicesOf(
    table,
    (member) =>
      isAway(member) && !presentAt(table).some(({ name }) => isSamePerson(name, member.name)),
  );

/** Whether the next game of a series has yet to begin, so that its table can still be mended. */
const isBeforeNextGame = (now: Snapshot) => isOver(now) || (now.steps === 0 && hasStakes(now));

function askItem(ui: Ui, now: Snapshot, table: Table): Promise<Item> {
  const question = 'What would you like to change?';
  const named = choicesOf(
    table,
    (member) => hasSeat(member) || (isWaiting(member) && ui.interactive),
  );
  const names = named.map(({ value }, at) => ({ label: `Set player ${at + 1} name`, value }));
  const people = { label: 'Set number of players', value: 'people' } as const;
  // Scripts know the items by their numbers, so the third must be the number of players.
  if (!ui.interactive)
    return ui.choose<Item>({
      question,
      choices: [...names.slice(0, 2), people, ...names.slice(2)],
    });
  const choices: Choice<Item>[] = named.map(({ label: name, seat }, at) => ({
    ...names[at]!,
    description: [{ name, seat, rest: `: ${goesOn.toLowerCase()}` }],
  }));
  choices.push({ ...people, description: afresh });
  if (hasFreeSeat(table) && table.members.length < limits.members)
    choices.push({ label: 'Somebody joins', value: 'joins', description: goesOn });
  if (whoCanLeave(table).length > 0)
    choices.push({ label: 'Somebody leaves', value: 'leaves', description: goesOn });
  const description = isBeforeNextGame(now)
    ? `${goesOn}, unless the players or rules change`
    : afresh;
  choices.push({ label: 'Change the table', value: 'setup', description });
  choices.push({ label: 'Back', value: 'back' });
  return ui.choose({ question, choices, hasWayBack: true });
}

async function askNewName(session: Session, table: Table, at: number): Promise<Answer> {
  const { ui } = session;
  const member = table.members[at]!;
  // At a terminal, the name of somebody who is away is kept free for them.
  const others = (ui.interactive ? table.members : presentAt(table)).filter(
    (other) => other !== member,
  );
  const seat = table.members.slice(0, at).filter((each) => hasSeat(each) || isWaiting(each)).length;
  const name = await askName(ui, seat, member.name, others);
  if (name === member.name) return undefined;
  if (ui.interactive) session.rememberName(member, name);
  return { kind: 'rename', member: at, name };
}

async function askWhoJoins(ui: Ui, table: Table): Promise<Answer> {
  const away = whoCanReturn(table);
  const choices = [...away, { label: 'Somebody new', value: undefined }];
  let member = away.length > 0 ? await ui.choose({ question: 'Who joins?', choices }) : undefined;
  if (member === undefined) {
    const present = presentAt(table);
    const name = await askName(
      ui,
      present.length,
      usualName(present.length, null, table.members),
      present,
    );
    member = away.find(({ label }) => isSamePerson(label, name))?.value;
    if (member === undefined) return { kind: 'join', name };
  }
  return { kind: 'return', member };
}

/** The same players under the same rules, whatever their seats and head starts. */
function isSameContest(...tables: [Table, Table]): boolean {
  const [one, other] = tables.map(({ settings, wins, members }) =>
    JSON.stringify([
      settings,
      wins,
      members.map((each) => [each.name, each.strategy, each.wins]).sort(),
    ]),
  );
  return one === other;
}

async function askTable(session: Session, now: Snapshot, table: Table): Promise<Answer> {
  const { ui } = session;
  const next = readyToPlay(settled(table));
  if (!isBeforeNextGame(now)) {
    if (!(await mayStartAfresh(ui, now))) return undefined;
    session.table = asNewTable(await session.askSetup(asNewTable(withoutWins(next))));
    return 'new';
  }
  const seated = { ...next, members: presentAt(next) };
  const chosen = await session.askSetup(seated);
  if (isSameContest(seated, chosen))
    return { ...chosen, members: [...chosen.members, ...next.members.filter(isAway)] };
  if (!(await mayStartAfresh(ui, now))) return undefined;
  session.table = asNewTable(chosen);
  return 'new';
}

async function askPeople(session: Session, now: Snapshot, table: Table, opponent: string) {
  const choices = range(table.game.seats.most).map((friends) => ({
    label: numbers[friends]!,
    value: friends + 1,
    description:
      ['You against the computer', 'You and a friend'][friends] ?? `You and ${friends} friends`,
  }));
  const current = peopleAmong(playersAt(table));
  const initial = Math.max(0, current - 1);
  const people = await session.ui.choose({ question: 'How many players?', choices, initial });
  if (people === current || !(await mayStartAfresh(session.ui, now))) return undefined;
  session.table = withChange(asNewTable(withoutWins(settled(table))), {
    kind: 'set-people',
    people,
    opponent,
  });
  return 'new';
}

async function ask(session: Session, now: Snapshot, table: Table): Promise<Answer> {
  const { ui } = session;
  const opponent = session.opponent ?? table.game.opponents[0].name;
  const item = await askItem(ui, now, table);
  if (typeof item === 'number') return askNewName(session, table, item);
  if (item === 'people') return askPeople(session, now, table, opponent);
  if (item === 'joins') return askWhoJoins(ui, table);
  if (item === 'setup') return askTable(session, now, table);
  if (item === 'back') return undefined;
  const member = await ui.choose({ question: 'Who leaves?', choices: whoCanLeave(table) });
  return { kind: 'leave', member, standIn: opponent };
}

/** In a game, `table` is that of the game. After one, it is that of the next. */
export const askPlayers = (session: Session, now: Snapshot, table: Table): Promise<Answer> =>
  unlessBack(ask(session, now, table));
