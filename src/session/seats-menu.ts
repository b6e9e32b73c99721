// Setup's Players line. It offers only the changes that leave a table at which a game can start.
import {
  countPeople,
  includesName,
  opponentTitle,
  type Seat,
  type Table,
  withChange,
} from '../engine/index.js';
import { askStrategy } from './opponents-menu.js';
import { askName, chooseKnownName } from './shared-questions.js';
import { type Choice, type Ui, unlessBack } from './ui.js';

type Change = () => Promise<Table> | Table;

async function pickName(
  ui: Ui,
  table: Table,
  seat: Seat,
  known: readonly string[],
): Promise<Table> {
  const { members } = table;
  const { name: current, strategy } = members[seat]!;
  // A person is first offered the names that have been used before.
  const free = strategy ? [] : known.filter((name) => !includesName(members, name));
  const name =
    (await chooseKnownName(ui, `Who is player ${seat + 1}?`, free, 'Type a new name')) ??
    (await askName(ui, seat, current, members.toSpliced(seat, 1)));
  return withChange(table, { kind: 'rename', member: seat, name });
}

function changesTo(ui: Ui, table: Table, seat: Seat, known: readonly string[]): Choice<Change>[] {
  const { game, members } = table;
  const { strategy } = members[seat]!;
  const isPerson = strategy === null;
  const isOnlyPerson = isPerson && countPeople(members) === 1;
  const playedBy = (strategy: string | null) =>
    withChange(table, { kind: 'set-strategy', seat, strategy });
  const asComputer = async () => playedBy(await askStrategy(ui, game, members.length, strategy));
  const asPerson = () => pickName(ui, playedBy(null), seat, known);
  const moved = (to: Seat) => () => withChange(table, { kind: 'move-seat', seat, to });
  const removed = () => withChange(table, { kind: 'remove-seat', seat });
  const changes: [isOffered: boolean, label: string, change: Change][] = [
    [true, 'Change the name', () => pickName(ui, table, seat, known)],
    [!isPerson && game.opponents.length > 1, 'Change how it plays', asComputer],
    [isPerson && !isOnlyPerson, 'Give the seat to a computer', asComputer],
    [!isPerson, 'Give the seat to a person', asPerson],
    [seat > 0, 'Move up', moved(seat - 1)],
    [seat < members.length - 1, 'Move down', moved(seat + 1)],
    [members.length > game.seats.least && !isOnlyPerson, 'Remove', removed],
  ];
  return changes.flatMap(([isOffered, label, value]) => (isOffered ? { label, value } : []));
}

export async function askSeating(ui: Ui, start: Table, known: readonly string[]): Promise<Table> {
  let table = start;
  let initial = 0;
  for (;;) {
    const { game, members } = table;
    async function changeSeat(seat: Seat) {
      const question = `Seat ${seat + 1}: ${members[seat]!.name}`;
      const change = await ui.choose({ question, choices: changesTo(ui, table, seat, known) });
      return change();
    }
    function addPerson() {
      const seat = members.findLastIndex(({ strategy }) => strategy === null) + 1;
      return pickName(
        ui,
        withChange(table, { kind: 'add-seat', seat, strategy: null }),
        seat,
        known,
      );
    }
    async function addComputer() {
      const strategy = await askStrategy(ui, game, members.length + 1, null);
      return withChange(table, { kind: 'add-seat', seat: members.length, strategy });
    }
    const choices: Choice<Change | undefined>[] = [
      ...members.map(({ name, strategy }, seat) => ({
        label: name,
        seat,
        description: strategy
          ? ['computer', opponentTitle(game, strategy)].filter(Boolean).join(': ')
          : 'person',
        value: () => changeSeat(seat),
      })),
      ...(members.length < game.seats.most
        ? [
            { label: 'Add a person', value: addPerson },
            { label: 'Add a computer', value: addComputer },
          ]
        : []),
      { label: 'Done', value: undefined },
    ];
    const change = await unlessBack(
      ui.choose({
        question: 'Who is playing?',
        choices,
        initial: Math.min(initial, choices.length - 1),
        hasBackItem: true,
        escapeLabel: 'Done',
      }),
    );
    if (!change) return table;
    table = (await unlessBack(Promise.resolve(change()))) ?? table;
    // The pointer stays on its item, so that the next person is one Enter away.
    initial =
      choices.findIndex(({ value }) => value === change) +
      Math.max(0, table.members.length - members.length);
  }
}
