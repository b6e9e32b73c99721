// Setup's Players line. It offers only the changes that leave a table at which a game can start.
import {
  opponentTitle,
  peopleAmong,
  type Player,
  type Seat,
  type Table,
  withUsualNames,
} from '../engine/index.js';
import { type Choice, type Ui, unlessBack } from './ui.js';
import { askName, withName } from './menus.js';
import { askStrategy } from './opponents.js';

type Players = readonly Player[];
type Change = () => Promise<Table> | Table;

async function pickName(
  ui: Ui,
  players: Players,
  seat: Seat,
  known: readonly string[],
): Promise<Players> {
  const isFree = (name: string) =>
    !players.some((player) => player.name.normalize() === name.normalize());
  const offers =
    players[seat]!.strategy === null
      ? known.filter(isFree).map((name) => ({ label: name, value: name }))
      : [];
  const picked =
    offers.length > 0 &&
    (await ui.choose({
      question: `Who is player ${seat + 1}?`,
      choices: [...offers, { label: 'Type a new name', value: '' }],
    }));
  const others = players.toSpliced(seat, 1);
  return withName(players, seat, picked || (await askName(ui, seat, players[seat]!.name, others)));
}

function changesTo(ui: Ui, table: Table, seat: Seat, known: readonly string[]): Choice<Change>[] {
  const { game, players, first } = table;
  const player = players[seat]!;
  const isPerson = player.strategy === null;
  const isOnlyPerson = isPerson && peopleAmong(players) === 1;
  const seated = (players: Players, starter = first): Table => ({
    ...table,
    players: withUsualNames(players),
    first: starter,
  });
  async function asComputer() {
    const strategy = await askStrategy(ui, game, players.length, player.strategy);
    return seated(players.with(seat, { ...player, strategy }));
  }
  function moved(to: Seat): Change {
    // Whoever was chosen to start still does. Where seat 1 always starts, that stays so.
    const swapped = first === seat ? to : first === to ? seat : first;
    return () =>
      seated(
        players.with(seat, players[to]!).with(to, player),
        game.seats.anyStarts ? swapped : first,
      );
  }
  const named = async (players: Players) => seated(await pickName(ui, players, seat, known));
  const asPerson = () => named(withUsualNames(players.with(seat, { name: '', strategy: null })));
  const removed = () =>
    seated(players.toSpliced(seat, 1), first === seat ? 0 : first - Number(first > seat));
  const changes: [isOffered: boolean, label: string, change: Change][] = [
    [true, 'Change the name', () => named(players)],
    [!isPerson && game.opponents.length > 1, 'Change how it plays', asComputer],
    [isPerson && !isOnlyPerson, 'Give the seat to a computer', asComputer],
    [!isPerson, 'Give the seat to a person', asPerson],
    [seat > 0, 'Move up', moved(seat - 1)],
    [seat < players.length - 1, 'Move down', moved(seat + 1)],
    [players.length > game.seats.least && !isOnlyPerson, 'Remove', removed],
  ];
  return changes.flatMap(([isOffered, label, value]) => (isOffered ? { label, value } : []));
}

export async function askSeating(ui: Ui, start: Table, known: readonly string[]): Promise<Table> {
  let table = start;
  let initial = 0;
  for (;;) {
    const { game, players, first } = table;
    async function changeSeat(seat: Seat) {
      const question = `Seat ${seat + 1}: ${players[seat]!.name}`;
      const change = await ui.choose({ question, choices: changesTo(ui, table, seat, known) });
      return change();
    }
    async function addPerson() {
      const seat = players.findLastIndex(({ strategy }) => strategy === null) + 1;
      const more = withUsualNames(players.toSpliced(seat, 0, { name: '', strategy: null }));
      return {
        ...table,
        players: await pickName(ui, more, seat, known),
        first: first + Number(first >= seat),
      };
    }
    async function addComputer() {
      const strategy = await askStrategy(ui, game, players.length + 1, null);
      return { ...table, players: withUsualNames([...players, { name: '', strategy }]) };
    }
    const choices: Choice<Change | undefined>[] = [
      ...players.map(({ name, strategy }, seat) => ({
        label: name,
        seat,
        description: strategy
          ? ['computer', opponentTitle(game, strategy)].filter(Boolean).join(': ')
          : 'person',
        value: () => changeSeat(seat),
      })),
      ...(players.length < game.seats.most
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
        hasWayBack: true,
        escapeLabel: 'Done',
      }),
    );
    if (!change) return table;
    table = (await unlessBack(Promise.resolve(change()))) ?? table;
    // The pointer stays on its item, so that the next person is one Enter away.
    initial =
      choices.findIndex(({ value }) => value === change) +
      Math.max(0, table.players.length - players.length);
  }
}
