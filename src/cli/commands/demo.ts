import { setTimeout } from 'node:timers/promises';
import {
  BadValue,
  type Computer,
  Failure,
  type Game,
  isOver,
  settingsFor,
  settingsIn,
  type Setup,
  type Snapshot,
  stepLimitReached,
  type Work,
} from '../../engine/index.js';
import { findDemo } from '../../session/demo.js';
import type { Front } from '../../session/front.js';
import { watchGame } from '../../session/loop.js';
import { inFile, writeRecord } from '../../storage/destinations.js';
import { randomCode } from '../../storage/random-code.js';
import { flushed, setFarewell } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { withFront } from '../../terminal/open.js';
import { comfortsIn, type DemoFlags } from '../flags.js';
import { commandLine } from '../suggestions.js';
import { tableIn } from '../table.js';
import { printGame } from './replay.js';

/** The computers of the seats that a strategy file plays. */
async function guestsIn(game: Game, flags: DemoFlags): Promise<(Computer | undefined)[]> {
  const files = (flags.seat ?? []).flatMap(({ file }) => file ?? []);
  if (files.length === 0) return [];
  const results = await (
    await import('../contest/study.js')
  ).studyFiles(game, files, settingsFor(game, flags));
  const strategyFiles = await game.loadStrategyFiles!();
  return flags.seat!.map(({ file }) => {
    const result = results[files.indexOf(file!)];
    if (result && 'reason' in result) throw new Failure(`${file} cannot play. ${result.reason}`);
    return result && strategyFiles.computer(result.study);
  });
}

export function makeDemo(
  game: Game,
  flags: DemoFlags,
  guests?: readonly (Computer | undefined)[],
): Work<Snapshot> {
  // A film must come out the same each time, even with no seed.
  const {
    seed = flags.export ? 'demo' : randomCode(),
    dice = [],
    opponent = game.opponents[0].name,
  } = flags;
  const table = tableIn(game, { ...flags, players: game.seats.least, opponent: undefined });
  const players = table.players.map(({ name, strategy }) => ({
    name,
    strategy: strategy ?? opponent,
  }));
  const ending = game.endings?.find(({ name }) => name === flags.ending);
  return findDemo(
    { ...table, players, seed, dice, startedAt: new Date().toISOString() },
    ending,
    guests,
  );
}

function sameDemo({ game, seed, dice }: Setup, flags: DemoFlags): string {
  const { opponent, player1, player2, first, seat = [] } = flags;
  const values = [
    ...Object.entries({
      seed,
      dice: dice.join() || undefined,
      opponent,
      player1,
      player2,
      first,
    }).map(([key, value]) => [`--${key}`, value]),
    ...seat.map(({ name, strategy, file }) => [
      '--seat',
      strategy ? `${name}=${file ?? strategy}` : name,
    ]),
    ...settingsIn(game.settings).map(([key, { flag }]) => [
      flag.split(' ')[0],
      flags[key as keyof DemoFlags],
    ]),
  ] as [string, string | number | true | undefined][];
  const words = values.flatMap(([flag, value]) => {
    if (value === undefined) return [];
    if (value === true) return [flag];
    return `${value}`.startsWith('-') ? [`${flag}=${value}`] : [flag, `${value}`];
  });
  return `To watch this game again: ${commandLine('demo', game.name, ...words)}`;
}

export async function showDemo(
  front: Front,
  played: Snapshot,
  flags: DemoFlags,
  canLeave = false,
): Promise<void> {
  const { game, seed } = played.setup;
  const again = sameDemo(played.setup, flags);
  const earlier = setFarewell(() => again);
  const options = { ...comfortsIn(flags), opening: game.challenge?.actOut(seed), canLeave };
  // A pipe tells that its reader has left only at the next write. This gives `head` the time to go.
  await watchGame(front, played, options, () => setTimeout(process.stdout.isTTY ? 0 : 100));
  await flushed();
  setFarewell(earlier);
  front.warn(again);
}

export async function demo(game: Game, flags: DemoFlags): Promise<void> {
  if (flags.ending && flags.dice) {
    throw new BadValue('--ending picks the dice itself, so it cannot be used with --dice.');
  }
  const file = flags.record === undefined ? undefined : inFile(flags.record);
  const played = await withProgress(makeDemo(game, flags, await guestsIn(game, flags)));
  if (file) writeRecord(file, played);
  const opening = game.challenge?.actOut(played.setup.seed);
  if (flags.export)
    await (await import('../film.js')).exportFilm(flags.export, played, flags, opening);
  if (flags.json) printGame(played);
  else if (!flags.export) await withFront((front) => showDemo(front, played, flags));
  if (!isOver(played)) throw new Failure(stepLimitReached);
}
