// Setup is one menu that shows the whole table. It opens on Start, so that Enter begins the game.
import { counted, parseWhole } from '../common/index.js';
import {
  diceToThrow,
  limits,
  type Member,
  problemWithHeadStarts,
  type Seat,
  type Setting,
  settingsIn,
  type SoloGame,
  soloGameOf,
  type Table,
  withChange,
} from '../engine/index.js';
import { viewOf } from '../games/views.js';
import { type Sentence, sentence, who, withCommas } from '../view/index.js';
import { askHeadStarts, describeHeadStarts, type MakeFair } from './head-starts-menu.js';
import { askOpponent, type OpponentNotes, titleOfComputer } from './opponents-menu.js';
import { optionLines, type TableAndOptions } from './options.js';
import { askSeating } from './seats-menu.js';
import { type Choice, type SetupHeading, type Ui, unlessBack } from './ui.js';
import { describeWaiting } from './winner-stays-on.js';

/** What setup needs from the saved games and the preferences. */
export interface SetupHelp {
  /** Names that have been used before. */
  readonly knownNames: readonly string[];
  /** These two give undefined in a game that cannot be made fair, or has no such notes. */
  readonly makeFairFor: (table: Table) => MakeFair | undefined;
  readonly opponentNotesFor: (table: Table, solo: SoloGame) => Promise<OpponentNotes | undefined>;
  /** The names of all the people who have come to play, for a game that cannot seat them all. */
  readonly company: readonly string[];
  /** This is called after each change and at Start, so that setup opens as it was left. */
  readonly remember: (chosen: TableAndOptions) => void;
}

/**
 * Asks about one line of setup. It gives the table and options with that change made, and any words
 * about the change.
 */
type Change = () => Promise<TableAndOptions & { words?: string }>;

const describeWins = (wins?: number) =>
  wins ? `First to ${counted(wins, 'win')}` : 'One game, and rematches for as long as you like';

/**
 * Asks for one of the offered values, starting on the present one. If there is a `parse`, another
 * value can be typed.
 */
async function pick<Value>(
  ui: Ui,
  question: string,
  offers: readonly Choice<Value>[],
  current: Value,
  parse?: (text: string) => Value,
): Promise<Value> {
  const choices: Choice<() => Value | Promise<Value>>[] = offers.map((offer) => ({
    ...offer,
    value: () => offer.value,
  }));
  if (parse) {
    const check = (text: string) => String(parse(text));
    const askNumber = async () =>
      parse(await ui.askText(`${question}:`, String(current ?? 1), check));
    choices.push({ label: 'Another number', value: askNumber });
  }
  const index = offers.findIndex(({ value }) => value === current);
  // A value that is not on offer opens the menu on Another number.
  const initial = index < 0 && parse ? offers.length : Math.max(0, index);
  const getValue = await ui.choose({ question, choices, initial });
  return getValue();
}

function linesOf(
  ui: Ui,
  chosen: TableAndOptions,
  { knownNames, makeFairFor, opponentNotesFor }: SetupHelp,
): Choice<Change>[] {
  const { table, options } = chosen;
  const { game, members: players, first, wins } = table;
  const withTable = (change: Partial<Table>) => ({ options, table: { ...table, ...change } });

  function settingLine([key, { label, offeredValues, parse }]: [string, Setting]): Choice<Change> {
    const current: unknown = Reflect.get(table.settings, key);
    const parseOther = typeof current === 'number' ? parse : undefined;
    async function change() {
      const value = await pick(ui, label, offeredValues, current, parseOther);
      return withTable({ settings: { ...table.settings, [key]: value } });
    }
    const description =
      offeredValues.find(({ value }) => value === current)?.label ?? String(current);
    return { label, description, value: change };
  }

  function optionLine(line: (typeof optionLines)[number]): Choice<Change> {
    const description = line.describe(options);
    const choices: Choice<object>[] = [...line.offeredValues];
    // A flag can give a value that is not on offer.
    if (!choices.some(({ label }) => label === description))
      choices.push({ label: description, value: {} });
    const initial = choices.findIndex(({ label }) => label === description);
    async function change() {
      const question = line.label;
      // With only two values, Enter switches to the other one.
      const fields =
        choices.length === 2
          ? choices[1 - initial]!.value
          : await ui.choose({ question, choices, initial });
      return { table, options: { ...options, ...fields } };
    }
    return { label: line.label, description, value: change };
  }

  const seats = players.map(({ name }, seat) => ({ label: name, seat, value: seat }));
  const solo = game.opponents.length > 1 ? soloGameOf(players) : undefined;
  const opponent = solo && {
    label: 'Opponent',
    description: titleOfComputer(game, solo.strategy),
    async value() {
      const strategy = await askOpponent(ui, game, solo, await opponentNotesFor(table, solo));
      return withTable(withChange(table, { kind: 'set-opponent', strategy }));
    },
  };
  /** A computer is told by its title here, unless it has the Opponent line to itself. */
  function describeSeat({ strategy }: Member, seat: Seat): Sentence {
    const title = strategy && !opponent ? ` (${titleOfComputer(game, strategy)})` : '';
    return sentence`${who({ players }, seat)}${title}`;
  }
  const firstTurn = {
    label: 'First turn',
    description: who({ players }, first),
    value: async () => withTable({ first: await pick(ui, 'Who starts?', seats, first) }),
  };
  const goal = game.goalOf?.(table.settings);
  const headStarts = goal && {
    label: 'Head starts',
    description: describeHeadStarts(table),
    value: async () => ({ options, ...(await askHeadStarts(ui, table, goal, makeFairFor(table))) }),
  };
  const series = [undefined, 2, 3, 5].map((value) => ({ label: describeWins(value), value }));
  const parseWins = (text: string) => parseWhole(text, 'The number of wins', 1, limits.wins);
  return [
    {
      label: 'Players',
      description: withCommas(players.map(describeSeat)),
      value: async () => withTable(await askSeating(ui, table, knownNames)),
    },
    ...(opponent ? [opponent] : []),
    ...(game.seats.anySeatMayStart ? [firstTurn] : []),
    ...settingsIn(game.settings).map(settingLine),
    ...(headStarts ? [headStarts] : []),
    {
      label: 'Series',
      description: describeWins(wins),
      value: async () => withTable({ wins: await pick(ui, 'Series', series, wins, parseWins) }),
    },
    ...optionLines.map(optionLine),
  ];
}

function headingFor(table: Table): SetupHeading {
  const { game, settings, members, first } = table;
  const dice = diceToThrow(game, game.rules.start(settings, members.length, first));
  return { title: game.title, subtitle: viewOf(game).heading(settings), dice };
}

/** Says what the lines of setup do not show. */
function remarksOn({ table, options }: TableAndOptions, { company }: SetupHelp): string {
  const costOfHints = options.hints ? viewOf(table.game).costOfHints : undefined;
  return [describeWaiting(table, company), costOfHints].filter(Boolean).join(' ');
}

export async function askSetup(
  outerUi: Ui,
  start: TableAndOptions,
  defaults: TableAndOptions,
  help: SetupHelp,
): Promise<TableAndOptions> {
  let chosen = start;
  const ui: Ui = {
    ...outerUi,
    choose: (menu) => outerUi.choose({ ...menu, heading: headingFor(chosen.table) }),
  };
  let preface: string | undefined;
  let initial = 0;
  for (;;) {
    const reset = () => Promise.resolve(defaults);
    const choices: Choice<Change | undefined>[] = [
      { label: 'Start', value: undefined },
      ...linesOf(ui, chosen, help),
      { label: 'Defaults', description: 'Put the plain game back', value: reset },
    ];
    const change = await ui.choose({
      preface: preface ?? remarksOn(chosen, help),
      question: chosen.table.game.title,
      questionOnBoard: `Set up ${chosen.table.game.title}`,
      choices,
      initial,
    });
    if (!change) {
      help.remember(chosen);
      return chosen;
    }
    const changed: Awaited<ReturnType<Change>> = (await unlessBack(change())) ?? chosen;
    const { table, options, words } = changed;
    const problem =
      table.game.problemWithSettings?.(table.settings) ?? problemWithHeadStarts(table);
    if (!problem && changed !== chosen) {
      chosen = { table, options };
      help.remember(chosen);
    }
    preface = problem ?? words;
    initial = change === reset ? 0 : choices.findIndex(({ value }) => value === change);
  }
}
