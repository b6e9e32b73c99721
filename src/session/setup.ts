// One screen that shows the whole table, and opens on Start.
import {
  counted,
  limits,
  parseWhole,
  type Phrase,
  type Setting,
  settingsIn,
  type Table,
} from '../engine/index.js';
import { type Comforts, isAnimated, usualPace } from './comforts.js';
import { type Choice, type Questions, unlessBack } from './front.js';
import { askSeating, characterOf } from './seating.js';

export interface Arrangement {
  readonly table: Table;
  readonly comforts: Comforts;
}

interface Line {
  readonly label: string;
  readonly description: Phrase;
  readonly value: () => Promise<Arrangement>;
}

const speeds = [
  {
    label: 'Slow',
    pace: 2,
    animation: true,
    description: 'Two seconds for each move of the computer',
  },
  { label: 'Normal', pace: usualPace, animation: true },
  { label: 'Still', pace: usualPace, animation: false, description: 'Normal, with no animation' },
  { label: 'Fast', pace: 0.5, animation: true },
  { label: 'Instant', pace: 0, animation: true, description: 'No pauses, and no animation' },
];

const describeWins = (wins?: number) =>
  wins ? `First to ${counted(wins, 'win')}` : 'One game, and rematches for as long as you like';

/** A menu that opens on the present value. With `parse`, another can be typed. */
async function pick<Value>(
  front: Questions,
  question: string,
  offers: readonly Choice<Value>[],
  current: Value,
  parse?: (text: string) => Value,
): Promise<Value> {
  const other = Symbol();
  const choices: Choice<Value | symbol>[] = [
    ...offers,
    ...(parse ? [{ label: 'Another number', value: other }] : []),
  ];
  const at = offers.findIndex(({ value }) => value === current);
  const picked = await front.choose({
    question,
    choices,
    initial: at < 0 && parse ? offers.length : Math.max(0, at),
  });
  if (picked !== other) return picked as Value;
  return parse!(
    await front.askText(`${question}:`, String(current ?? 1), (text) => String(parse!(text))),
  );
}

function linesOf(front: Questions, arrangement: Arrangement, known: readonly string[]): Line[] {
  const { table, comforts } = arrangement;
  const { game, players, first, wins } = table;
  const withTable = (change: Partial<Table>): Arrangement => ({
    ...arrangement,
    table: { ...table, ...change },
  });
  const withComforts = (change: Partial<Comforts>): Arrangement => ({
    ...arrangement,
    comforts: { ...comforts, ...change },
  });

  function settingLine([key, { label, offers = [], parse }]: [string, Setting]): Line[] {
    if (!label) return [];
    const current: unknown = Reflect.get(table.settings, key);
    const change = async () => {
      const value = await pick(
        front,
        label,
        offers,
        current,
        typeof current === 'number' ? parse : undefined,
      );
      return withTable({ settings: { ...table.settings, [key]: value } });
    };
    return [
      {
        label,
        description: offers.find(({ value }) => value === current)?.label ?? String(current),
        value: change,
      },
    ];
  }

  const seats = players.map(({ name }, seat) => ({ label: name, seat, value: seat }));
  const series = [undefined, 2, 3, 5].map((value) => ({ label: describeWins(value), value }));
  const parseWins = (text: string) => parseWhole(text, 'The number of wins', 1, limits.wins);
  const speed = speeds.find(
    (speed) => speed.pace === comforts.pace && isAnimated(speed) === isAnimated(comforts),
  );
  async function changeSpeed() {
    const { pace, animation } = (await pick(
      front,
      'Speed',
      speeds.map((value) => ({ ...value, value })),
      speed,
    ))!;
    return withComforts({ pace, animation });
  }
  const lines: (Line | false | undefined)[] = [
    {
      label: 'Players',
      description: players.map(({ name, strategy }, seat) => ({
        name,
        seat,
        rest: strategy ? ` (${characterOf(game, strategy)})` : '',
      })),
      value: async () => withTable(await askSeating(front, table, known)),
    },
    game.seats.anyStarts && {
      label: 'First turn',
      description: [{ name: players[first]!.name, seat: first }],
      value: async () => withTable({ first: await pick(front, 'Who starts?', seats, first) }),
    },
    ...settingsIn(game.settings).flatMap(settingLine),
    {
      label: 'Series',
      description: describeWins(wins),
      value: async () => withTable({ wins: await pick(front, 'Series', series, wins, parseWins) }),
    },
    game.hasHints && {
      label: 'Hints',
      description: comforts.hints ? 'On' : 'Off',
      value: () => Promise.resolve(withComforts({ hints: !comforts.hints })),
    },
    {
      label: 'Speed',
      description: speed?.label ?? `${comforts.pace} seconds for each move of the computer`,
      value: changeSpeed,
    },
  ];
  return lines.filter((line) => !!line);
}

/** `known` are names that have been used before. */
export async function askSetup(
  front: Questions,
  start: Arrangement,
  defaults: Arrangement,
  known: readonly string[],
): Promise<Arrangement> {
  let arrangement = start;
  let preface: string | undefined;
  for (let initial = 0; ;) {
    const reset = () => Promise.resolve(defaults);
    const choices: Choice<Line['value'] | undefined>[] = [
      { label: 'Start', value: undefined },
      ...linesOf(front, arrangement, known),
      { label: 'Defaults', description: 'Put the plain game back', value: reset },
    ];
    const change = await front.choose({
      preface,
      question: arrangement.table.game.title,
      choices,
      initial,
    });
    if (!change) return arrangement;
    const changed = (await unlessBack(change())) ?? arrangement;
    preface = changed.table.game.clash?.(changed.table.settings);
    if (!preface) arrangement = changed;
    initial = change === reset ? 0 : choices.findIndex(({ value }) => value === change);
  }
}
