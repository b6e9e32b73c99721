// The commands. Each one is defined, with its flags and its help, in the folder `commands`.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { BadValue, didYouMean, printable } from '../common/index.js';
import { describeTooManyFaces, limits } from '../engine/index.js';
import { games } from '../games/index.js';
import { defineCommand, refuseFlagsAsValues } from './command.js';
import { demoCommand, demoGroup } from './commands/demo.js';
import { historyCommand } from './commands/history.js';
import { matchCommand } from './commands/match.js';
import { doublesOddsCommand, oddsGroup, pigOddsCommand } from './commands/odds.js';
import { playCommand } from './commands/play.js';
import { practiceCommand } from './commands/practice.js';
import { replayCommand } from './commands/replay.js';
import { resumeCommand } from './commands/resume.js';
import { reviewCommand } from './commands/review.js';
import { statsCommand } from './commands/stats.js';
import type { Context } from './context.js';
import { menuFlags } from './flags.js';
import { startSession } from './menu/main-menu.js';
import { withShortValues } from './typed-flags.js';

function noSuchCommand(parent: Command, word: string): BadValue {
  const names = parent.commands.map((command) => command.name());
  return new BadValue(
    `There is no command "${word}" in ${parent.name()}.${didYouMean(word, names)}`,
  );
}

/** commander's own help command looks only one level down, and gives no cause for a wrong name. */
function addHelpCommand(parent: Command): void {
  parent
    .helpCommand(false)
    .command('help [command...]')
    .description('display help for command')
    .helpOption(false)
    .allowUnknownOption()
    .action((words: string[]) => {
      let command = parent;
      for (const word of words) {
        if (word.startsWith('-') || command.commands.length === 0) continue;
        const named = command.commands.find((each) => each.name() === word);
        if (!named) throw noSuchCommand(command, word);
        command = named;
      }
      command.outputHelp();
    });
}

export async function runProgram(context: Context): Promise<void> {
  const { args: words, stdin, stdout, stderr } = context;
  // commander runs out of stack on a list that is far over any limit.
  if (words.length > 2 * limits.dice)
    throw new BadValue(
      words.includes('--dice') ? describeTooManyFaces() : 'The command line has too many words.',
    );
  const program = new Command('rollstand')
    .version(manifest.version)
    .usage('[options] [command]')
    .enablePositionalOptions()
    .exitOverride()
    .hook('preAction', (_, command) => refuseFlagsAsValues(command, words))
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      getOutHelpWidth: () => stdout.columns || 80,
      getErrHelpWidth: () => stderr.columns || 80,
      // commander quotes what was typed, and puts a suggestion on a line of its own.
      outputError: (text, write) =>
        write(
          `${printable(
            withShortValues(text, words)
              .trimEnd()
              .replace(/\n(?=\(Did you)/, ' '),
          )}\n`,
        ),
    });

  // A misspelt command, with all that follows it, reaches this action as its arguments.
  defineCommand(context, program.argument('[command...]').passThroughOptions(), {
    description: 'Dice games for the terminal. Without a command, it opens a menu.',
    example: `${games[0].name} --seed demo`,
    flags: menuFlags,
    async run(_, flags, [word]) {
      if (word !== undefined) throw noSuchCommand(program, word);
      if (stdin.isTTY && stdout.isTTY) await startSession(context, flags);
      else program.outputHelp();
    },
  });

  for (const game of games) defineCommand(context, program.command(game.name), playCommand(game));
  const demo = defineCommand(context, program.command('demo'), demoGroup);
  for (const game of games) defineCommand(context, demo.command(game.name), demoCommand(game));
  defineCommand(context, program.command('resume [id]'), resumeCommand);
  defineCommand(context, program.command('replay [id|file]'), replayCommand);
  defineCommand(context, program.command('history'), historyCommand);
  defineCommand(context, program.command('stats'), statsCommand);
  defineCommand(context, program.command('review [id|file]'), reviewCommand);
  defineCommand(context, program.command('practice'), practiceCommand);
  const odds = defineCommand(context, program.command('odds'), oddsGroup);
  defineCommand(context, odds.command('pig'), pigOddsCommand);
  defineCommand(context, odds.command('doubles'), doublesOddsCommand);
  defineCommand(context, program.command('match <strategy...>'), matchCommand);
  [program, demo, odds].forEach(addHelpCommand);

  await program.parseAsync(words, { from: 'user' });
}
