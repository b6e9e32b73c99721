// The commands that play a game back: demo and replay.
import { setTimeout } from 'node:timers/promises';
import { findDemo } from '../core/demo.js';
import { randomCode } from '../core/dice.js';
import { BadValue, Failure } from '../core/errors.js';
import type { Game } from '../core/game.js';
import {
  facesOf,
  type GameRecord,
  isOver,
  playOut,
  stepLimitReached,
  summary,
} from '../core/play.js';
import { bySeat, seatPlayers } from '../core/players.js';
import { pickSettings, settingsOf } from '../core/settings.js';
import type { Work } from '../core/work.js';
import { filePlace, writeRecord } from '../storage/journal.js';
import { findRecord, latestSaved } from '../storage/library.js';
import type { ParsedRecord } from '../storage/record.js';
import { complain, flushed, setFarewell } from '../terminal/exits.js';
import type { Front } from '../terminal/front.js';
import { withFront } from '../terminal/open.js';
import { withProgress } from '../terminal/progress.js';
import { watch } from '../terminal/watch.js';
import { commandLine } from './command-line.js';
import type { Flags } from './flags.js';
import { printJson } from './print.js';
import { newRecord, paceOf, seatingIn } from './setup.js';

const printGame = ({ record, play }: ParsedRecord) =>
  printJson({ ...summary(play), dice: facesOf(record.entries) });

export function* makeDemo(game: Game, flags: Flags): Work<GameRecord> {
  const seating = seatingIn(flags, game, 2);
  const players = bySeat((seat) => ({ ...seatPlayers(seating)[seat], strategy: seating.opponent }));
  const first = {
    game,
    settings: pickSettings(game, flags),
    seed: flags.seed ?? randomCode(),
    dice: flags.dice ?? [],
    players,
  };
  const ending = game.endings?.find(({ name }) => name === flags.ending);
  const { setup, entries } = yield* findDemo(first, seating.opponent, ending);
  return { ...newRecord(setup), entries };
}

function sameDemo({ setup: { game, seed, dice } }: GameRecord, flags: Flags): string {
  const values = [
    ['--seed', seed],
    ['--dice', dice.length > 0 ? dice.join() : undefined],
    ...['opponent', 'player1', 'player2'].map((key) => [`--${key}`, flags[key]]),
    ...settingsOf(game).map(([key, { flag }]) => [flag.split(' ')[0], flags[key]]),
  ] as [string, string | number | true | undefined][];
  const words = values.flatMap(([flag, value]) =>
    value === undefined ? [] : value === true ? [flag] : [flag, `${value}`],
  );
  return `To watch this game again: ${commandLine('demo', game.name, ...words)}`;
}

export async function showDemo(front: Front, record: GameRecord, flags: Flags): Promise<void> {
  const { game, seed } = record.setup;
  const again = sameDemo(record, flags);
  setFarewell(() => again);
  const play = await watch(front, record, paceOf(flags), game.challenge?.actOut(seed));
  // A pipe tells that its reader has left only at the next write. This gives `head` the time to go.
  if (!process.stdout.isTTY) await setTimeout(100);
  front.finish(play);
  front.putAway();
  await flushed();
  setFarewell(undefined);
  front.warn(again);
}

export async function demo(game: Game, flags: Flags): Promise<void> {
  if (flags.ending && flags.dice) {
    throw new BadValue('--ending picks the dice itself, so it cannot be used with --dice.');
  }
  const file = flags.record === undefined ? undefined : filePlace(flags.record);
  const record = await withProgress(makeDemo(game, flags));
  const play = playOut(record);
  const finished = isOver(play);
  if (file) writeRecord(file, record, finished);
  if (flags.json) printGame({ record, play });
  else await withFront((front) => showDemo(front, record, flags));
  if (!finished) throw new Failure(stepLimitReached);
}

export async function replay(source: string | undefined, flags: Flags): Promise<void> {
  const found = source === undefined ? latestSaved(complain) : findRecord(source);
  if (!found)
    throw new Failure('There is no saved game to replay. Play one first, or name a file.');
  if (flags.json) return printGame(found);
  await withFront(async (front) => {
    const play = await watch(front, found.record, paceOf(flags));
    front.finish(play);
  });
}
