// The Players menu, in a game and after one.
import { range } from '../common/index.js';
import {
  asNewTable,
  countPeople,
  defaultName,
  hasFreeSeat,
  hasProgress,
  hasSeat,
  includesName,
  isAway,
  isOver,
  isSamePerson,
  isArriving,
  limits,
  type Member,
  type PlayerChange,
  playersAt,
  presentAt,
  seatForNextGame,
  type Snapshot,
  type Table,
  withChange,
  withoutWins,
  withStarterInRange,
} from '../engine/index.js';
import type { Session } from './session.js';
import { askName, chooseKnownName, confirmNewGame } from './shared-questions.js';
import { type Choice, unlessBack } from './ui.js';
import { withWaiting } from './winner-stays-on.js';

/** What comes of the menu. */
export type PlayersAnswer =
  /** Play goes on, with this change. */
  | { readonly kind: 'change'; readonly change: PlayerChange }
  /** The series goes on with the same players, in other seats or with other head starts. */
  | { readonly kind: 'same-series'; readonly table: Table }
  /** The game or the series is given up, and a new one begins at this table. */
  | { readonly kind: 'new-game'; readonly table: Table }
  | { readonly kind: 'back' };

type Item =
  | { readonly kind: 'rename'; readonly member: number }
  | { readonly kind: 'people' | 'join' | 'leave' | 'setup' | 'back' };

const back = { kind: 'back' } as const;

const playGoesOn = 'Play goes on';
const startsAfresh = 'Starts afresh';
const numberWords = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];

/** A choice for each member who fits. Its value is their index. */
const choicesOf = ({ members }: Table, fits: (member: Member) => boolean): Choice<number>[] =>
  members.flatMap((member, value) =>
    fits(member) ? { label: member.name, value, seat: hasSeat(member) ? value : undefined } : [],
  );

const leaverChoices = ({ waitingLine }: Session, table: Table) =>
  choicesOf(
    table,
    (member) =>
      isArriving(member) ||
      waitingLine.waitingAt(table).includes(member) ||
      (!member.strategy && !isAway(member) && countPeople(playersAt(table)) > 1),
  );

/** Somebody whose name has been taken has to wait until it is free. */
const returnerChoices = (table: Table) =>
  choicesOf(table, (member) => isAway(member) && !includesName(presentAt(table), member.name));

/** Whether the next game of a series has yet to begin, so that its table can still be changed. */
const isBeforeNextGame = (now: Snapshot) => isOver(now) || (now.steps === 0 && hasProgress(now));

function askItem(session: Session, now: Snapshot, table: Table): Promise<Item> {
  const { ui } = session;
  const question = 'What would you like to change?';
  const named = choicesOf(
    table,
    (member) => hasSeat(member) || (isArriving(member) && ui.interactive),
  );
  const names = named.map(({ value: member }, index): Choice<Item> => ({
    label: `Set player ${index + 1} name`,
    value: { kind: 'rename', member },
  }));
  const people = { label: 'Set number of players', value: { kind: 'people' } } as const;
  // Scripts know the items by their numbers, so the third must be the number of players.
  if (!ui.interactive)
    return ui.choose<Item>({
      question,
      choices: [...names.slice(0, 2), people, ...names.slice(2)],
    });
  const choices: Choice<Item>[] = named.map(({ label: name, seat }, index) => ({
    ...names[index]!,
    description: [{ text: name, isName: true, seat }, { text: `: ${playGoesOn.toLowerCase()}` }],
  }));
  choices.push({ ...people, description: startsAfresh });
  if (hasFreeSeat(table) && table.members.length < limits.members)
    choices.push({ label: 'Somebody joins', value: { kind: 'join' }, description: playGoesOn });
  if (leaverChoices(session, table).length > 0)
    choices.push({ label: 'Somebody leaves', value: { kind: 'leave' }, description: playGoesOn });
  const description = isBeforeNextGame(now)
    ? `${playGoesOn}, unless the players or rules change`
    : startsAfresh;
  choices.push({ label: 'Change the table', value: { kind: 'setup' }, description });
  choices.push({ label: 'Back', value: back });
  return ui.choose({ question, choices, hasBackItem: true });
}

/** Statistics would otherwise show two people, and nothing would say why. */
async function tellOfOldName(
  session: Session,
  now: Snapshot,
  { name, strategy }: Member,
  newName: string,
) {
  if (!strategy && !isSamePerson(name, newName) && (await session.isNamedInOtherGames(name, now)))
    session.ui.note(`Earlier games keep the name ${name}. You can change that in Statistics.`);
}

async function askNewName(
  session: Session,
  now: Snapshot,
  table: Table,
  index: number,
): Promise<PlayersAnswer> {
  const { ui } = session;
  const member = table.members[index]!;
  // At a terminal, the name of somebody who is away is kept free for them.
  const others = (ui.interactive ? table.members : presentAt(table)).filter(
    (other) => other !== member,
  );
  const seat = table.members
    .slice(0, index)
    .filter((each) => hasSeat(each) || isArriving(each)).length;
  const name = await askName(ui, seat, member.name, others);
  if (name === member.name) return back;
  if (ui.interactive) {
    session.rememberName(member, name);
    await tellOfOldName(session, now, member, name);
  }
  return { kind: 'change', change: { kind: 'rename', member: index, name } };
}

async function askWhoJoins(session: Session, table: Table): Promise<PlayersAnswer> {
  const { ui } = session;
  const present = presentAt(table);
  const away = returnerChoices(table);
  const known = session.knownNames().filter((name) => !includesName(table.members, name));
  const names = [...away.map(({ label }) => label), ...known];
  const name =
    (await chooseKnownName(ui, 'Who joins?', names, 'Somebody new')) ??
    (await askName(ui, present.length, defaultName(present.length, null, table.members), present));
  session.waitingLine.noteJoining(name);
  const member = away.find(({ label }) => isSamePerson(label, name))?.value;
  return {
    kind: 'change',
    change: member === undefined ? { kind: 'join', name } : { kind: 'return', member },
  };
}

async function askWhoLeaves(
  session: Session,
  table: Table,
  standIn: string,
): Promise<PlayersAnswer> {
  const { ui, waitingLine } = session;
  const member = await ui.choose({
    question: 'Who leaves?',
    choices: leaverChoices(session, table),
  });
  const leaver = table.members[member]!;
  waitingLine.noteLeaving(leaver);
  if (!isAway(leaver)) return { kind: 'change', change: { kind: 'leave', member, standIn } };
  // Somebody who was waiting to play the winner is away already, so the table stays as it is.
  ui.note(`${leaver.name} has left.`);
  return back;
}

/** Whether two tables have the same players and rules, whatever their seats and head starts. */
function hasSamePlayersAndRules(...tables: [Table, Table]): boolean {
  const [one, other] = tables.map(({ settings, wins, members }) =>
    JSON.stringify([
      settings,
      wins,
      members.map((each) => [each.name, each.strategy, each.wins]).sort(),
    ]),
  );
  return one === other;
}

async function askTable(session: Session, now: Snapshot, table: Table): Promise<PlayersAnswer> {
  const { ui } = session;
  const next = withStarterInRange(seatForNextGame(table));
  const company = session.waitingLine.companyAt(next);
  const newGameAt = (chosen: Table) =>
    ({ kind: 'new-game', table: withWaiting(asNewTable(chosen), company) }) as const;
  if (!isBeforeNextGame(now)) {
    if (!(await confirmNewGame(ui, now))) return back;
    return newGameAt(await session.askSetup(asNewTable(withoutWins(next)), company));
  }
  const seated = { ...next, members: presentAt(next) };
  const chosen = await session.askSetup(seated, company);
  if (hasSamePlayersAndRules(seated, chosen)) {
    const members = [...chosen.members, ...next.members.filter(isAway)];
    return { kind: 'same-series', table: { ...chosen, members } };
  }
  if (!(await confirmNewGame(ui, now))) return back;
  return newGameAt(chosen);
}

async function askPeople(
  session: Session,
  now: Snapshot,
  table: Table,
  opponent: string,
): Promise<PlayersAnswer> {
  const choices = range(table.game.seats.most).map((friends) => ({
    label: numberWords[friends]!,
    value: friends + 1,
    description:
      ['You against the computer', 'You and a friend'][friends] ?? `You and ${friends} friends`,
  }));
  const current = countPeople(playersAt(table));
  const initial = Math.max(0, current - 1);
  const people = await session.ui.choose({ question: 'How many players?', choices, initial });
  if (people === current || !(await confirmNewGame(session.ui, now))) return back;
  return {
    kind: 'new-game',
    table: withChange(asNewTable(withoutWins(seatForNextGame(table))), {
      kind: 'set-people',
      people,
      opponent,
    }),
  };
}

async function ask(session: Session, now: Snapshot, table: Table): Promise<PlayersAnswer> {
  const opponent = session.opponent ?? table.game.opponents[0].name;
  const item = await askItem(session, now, table);
  switch (item.kind) {
    case 'rename':
      return askNewName(session, now, table, item.member);
    case 'people':
      return askPeople(session, now, table, opponent);
    case 'join':
      return askWhoJoins(session, table);
    case 'leave':
      return askWhoLeaves(session, table, opponent);
    case 'setup':
      return askTable(session, now, table);
    case 'back':
      return back;
  }
}

/** During a game, `table` is that game's. After a game, it is the next one's. */
export const askPlayers = async (
  session: Session,
  now: Snapshot,
  table: Table,
): Promise<PlayersAnswer> => (await unlessBack(ask(session, now, table))) ?? back;
