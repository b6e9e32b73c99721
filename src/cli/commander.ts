// Hands our commands and flags to commander, and takes the values back.
import { type Command as Parser, InvalidArgumentError, Option } from 'commander';
import {
  BadValue,
  type Command,
  didYouMean,
  type Flag,
  type Flags,
  type Given,
} from '../engine/index.js';
import { appearanceFlags } from './flags.js';
import { launcher } from './suggestions.js';

export interface Runnable<F> extends Command<F> {
  readonly run?: (given: Given<F>, args: string[]) => Promise<void>;
}

function optionOf({ flag, help, parse, conflicts = [], default: usual }: Flag): Option {
  const isTold = parse && usual !== undefined;
  const option = new Option(
    flag,
    isTold ? `${help} (default: ${usual as string})` : help,
  ).conflicts(conflicts);
  if (!parse) return option;
  return option.argParser((text, earlier) => {
    try {
      return parse(text, earlier);
    } catch (error) {
      throw error instanceof BadValue ? new InvalidArgumentError(error.message) : error;
    }
  });
}

/** commander takes whatever follows a flag for its value, even the next flag. */
function checkValues({ options }: Parser, words: readonly string[]): void {
  const optionIn = (word = '') =>
    options.find(({ long, short }) => [long, short].includes(word.split('=')[0]));
  words.forEach((word, at) => {
    const [option, next = ''] = [optionIn(word), words[at + 1]];
    if (!option?.required || word.includes('=')) return;
    if (
      optionIn(next) ||
      /^(--help|-h)$/.test(next) ||
      (option.flags.endsWith('<file>') && next.startsWith('--'))
    )
      throw new BadValue(
        `${word} needs a value, and ${next} is a flag. If that is the value, write ${option.long}=${next}.`,
      );
  });
}

/** Gathers the flags from before and after a command's name. */
function givenTo(parser: Parser): object {
  const accepted = new Set(parser.options.map((option) => option.attributeName()));
  const given: Record<string, unknown> = {};
  for (let level: Parser | null = parser; level; level = level.parent) {
    for (const option of level.options) {
      const key = option.attributeName();
      if (level.getOptionValueSource(key) !== 'cli') continue;
      if (!accepted.has(key))
        throw new BadValue(`The command ${parser.name()} does not take ${option.long}.`);
      given[key] ??= level.getOptionValue(key);
    }
  }
  return given;
}

export function describe<F extends Flags>(
  parser: Parser,
  command: Omit<Runnable<F>, 'usage'>,
): Parser {
  const { about, example, flags, notes, run } = command;
  parser.description(about);
  for (const flag of Object.values({ ...flags, ...appearanceFlags }))
    if (flag) parser.addOption(optionOf(flag));
  parser.addHelpText(
    'after',
    () => `${notes ? `\n${notes}\n` : ''}\nExample:\n  ${launcher()} ${example}`,
  );
  if (!run) return parser;
  return parser.action(async () => {
    checkValues(parser, process.argv.slice(2));
    const given = givenTo(parser);
    await (await import('../terminal/io/appearance.js')).setAppearance(given);
    return run(given, parser.args);
  });
}

export function add<F extends Flags>(parent: Parser, command: Runnable<F>): Parser {
  const parser = parent.command(command.usage);
  // Setting up every command's flags would slow each start. In a list of commands, one stands for all.
  if (process.argv.includes(parser.name())) return describe(parser, command);
  return parser.description(command.about).option('--plain');
}

/** In place of commander's own, which looks one level down and gives no cause for a wrong name. */
export function addHelp(parent: Parser): void {
  parent
    .helpCommand(false)
    .command('help [command...]')
    .description('display help for command')
    .helpOption(false)
    .allowUnknownOption()
    .action((words: string[]) => {
      let parser = parent;
      for (const word of words) {
        const names = parser.commands.map((command) => command.name());
        if (word.startsWith('-') || names.length === 0) continue;
        if (!names.includes(word))
          throw new BadValue(
            `There is no command "${word}" in ${parser.name()}.${didYouMean(word, names)}`,
          );
        parser = parser.commands[names.indexOf(word)]!;
      }
      parser.outputHelp();
    });
}
