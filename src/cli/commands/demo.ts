import { BadValue, Failure, type Work } from '../../common/index.js';
import {
  type Computer,
  describeStepLimit,
  type Game,
  isOver,
  settingsFor,
  settingsIn,
  type Setup,
  type Snapshot,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { findDemo } from '../../session/find-demo.js';
import type { Ui } from '../../session/ui.js';
import { watchGame } from '../../session/watch.js';
import { openRecordFile, writeRecord } from '../../storage/destinations.js';
import { sleep } from '../../terminal/io/clock.js';
import { withUi } from '../../terminal/open.js';
import type { CommandDefinition } from '../command.js';
import type { Context } from '../context.js';
import { exportFilm } from '../export-film.js';
import { anyDemoFlags, defaultOptions, demoFlags, type DemoFlags, optionsIn } from '../flags.js';
import { fileComputers } from '../strategy-files/run-files.js';
import { commandLine } from '../suggestions.js';
import { tableFromFlags } from '../table-from-flags.js';
import { printGame } from './replay.js';

export function makeDemo(
  context: Context,
  game: Game,
  flags: DemoFlags,
  computers?: readonly (Computer | undefined)[],
): Work<Snapshot> {
  // A film must come out the same each time, even with no seed.
  const { seed = flags.export ? 'demo' : context.newCode(), dice = [] } = flags;
  const opponent = flags.opponent ?? game.opponents[0].name;
  const table = tableFromFlags(game, { ...flags, players: game.seats.least, opponent: undefined });
  const members = table.members.map((each) => ({ ...each, strategy: each.strategy ?? opponent }));
  const ending = game.endings?.find(({ name }) => name === flags.ending);
  const startedAt = context.clock.date().toISOString();
  return findDemo({ ...table, members, seed, dice, startedAt }, ending, computers);
}

function howToRepeat(context: Context, { game, seed, dice }: Setup, flags: DemoFlags): string {
  const words = ['demo', game.name];
  function add(flag: string, value?: string | number | boolean) {
    if (value === true) words.push(flag);
    // A value that begins with a dash would be taken for a flag.
    else if (`${value}`.startsWith('-')) words.push(`${flag}=${value}`);
    else if (value) words.push(flag, `${value}`);
  }
  add('--seed', seed);
  add('--dice', dice.join());
  add('--scores', flags.scores?.join());
  for (const key of ['opponent', 'player1', 'player2', 'first'] as const)
    add(`--${key}`, flags[key]);
  for (const { name, strategy, file } of flags.seat ?? [])
    add('--seat', strategy ? `${name}=${file ?? strategy}` : name);
  for (const [key, { flag }] of settingsIn(game.settings))
    add(flag.split(' ')[0]!, Reflect.get(flags, key) as string);
  add('--hints', flags.hints);
  return `To watch this game again: ${commandLine(context, ...words)}`;
}

export async function showDemo(
  context: Context,
  ui: Ui,
  played: Snapshot,
  flags: DemoFlags,
  canLeave = false,
): Promise<void> {
  const { game, seed } = played.setup;
  const again = howToRepeat(context, played.setup, flags);
  const { exits, clock, stdout } = context;
  const earlier = exits.lastMessage;
  exits.lastMessage = () => again;
  await watchGame(ui, played, {
    ...optionsIn(flags, defaultOptions(stdout)),
    login: game.challenge?.demoStages(seed),
    canLeave,
    // A closed pipe is noticed only at the next write, so this gives a reader such as `head` time
    // to close it.
    beforeResult: () => sleep(clock, stdout.isTTY ? 0 : 100),
  });
  await exits.flushed();
  exits.lastMessage = earlier;
  ui.warn(again);
}

async function runDemo(context: Context, game: Game, flags: DemoFlags): Promise<void> {
  if (flags.ending && flags.dice) {
    throw new BadValue('--ending picks the dice itself, so it cannot be used with --dice.');
  }
  const computers =
    flags.seat && (await fileComputers(context, flags.seat, settingsFor(game, flags)));
  const played = await context.work(makeDemo(context, game, flags, computers));
  if (flags.record !== undefined)
    writeRecord(
      await context.work(openRecordFile(context.home, flags.record, played.setup.seed)),
      played,
    );
  const login = game.challenge?.demoStages(played.setup.seed);
  if (flags.export) await exportFilm(context, flags.export, played, flags, login);
  if (flags.json) printGame(context, played);
  else if (!flags.export) await withUi(context, (ui) => showDemo(context, ui, played, flags));
  if (!isOver(played)) throw new Failure(describeStepLimit());
}

const exampleOf = ({ name, endings }: Game) =>
  `demo ${name} --seed class${endings?.[0] ? ` --ending ${endings[0].name}` : ''}`;

export const demoCommand = (game: Game): CommandDefinition<ReturnType<typeof demoFlags>> => ({
  description: `watch a game of ${game.title}`,
  example: exampleOf(game),
  flags: demoFlags(game),
  run: (context, flags) => runDemo(context, game, flags),
});

export const demoGroup: CommandDefinition<typeof anyDemoFlags> = {
  description: 'watch a game play itself',
  example: exampleOf(games.at(-1)!),
  flags: anyDemoFlags,
};
