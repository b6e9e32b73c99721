// Runs a command that a game brought, and lends it the files and processes that it may not touch.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  Failure,
  type Game,
  type GameCommand,
  type Given,
  isStrategyFile,
  messageOf,
} from '../../engine/index.js';
import { complain } from '../../terminal/io/exits.js';
import type { sheetFlags } from '../flags.js';
import { print } from '../print.js';

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

function filesIn(folder: string): string[] | undefined {
  if (!isFolder(folder)) return undefined;
  try {
    // A name with a dot in front is hidden, as is the ._ twin that macOS gives each file.
    const names = readdirSync(folder).filter(
      (name) => isStrategyFile(name) && !name.startsWith('.'),
    );
    return names
      .sort()
      .map((name) => join(folder, name))
      .filter((path) => !isFolder(path));
  } catch (error) {
    throw new Failure(`Cannot read the folder ${folder}: ${messageOf(error)}.`);
  }
}

export async function runOwnCommand(
  game: Game,
  command: GameCommand,
  { json, csv, ...given }: Given<typeof sheetFlags>,
  args: readonly string[],
): Promise<void> {
  const work = await command.run(given, {
    args,
    format: json ? 'json' : csv ? 'csv' : 'text',
    warn: complain,
    exists: existsSync,
    filesIn,
    study: async (files, settings) =>
      (await import('../contest/study.js')).studyFiles(game, files, settings),
  });
  await print(work, { json, csv });
}
