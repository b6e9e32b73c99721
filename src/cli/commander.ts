// Hands our commands and flags to commander, and takes the values back.
import { type Command as Parser, InvalidArgumentError, Option } from 'commander';
import { BadValue, type Command, type Flag, type Flags, type Given } from '../engine/index.js';
import { lookFlags } from './flags.js';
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
  for (const flag of Object.values({ ...flags, ...lookFlags }))
    if (flag) parser.addOption(optionOf(flag));
  parser.addHelpText(
    'after',
    () => `${notes ? `\n${notes}\n` : ''}\nExample:\n  ${launcher()} ${example}`,
  );
  if (!run) return parser;
  return parser.action(async () => {
    const given = givenTo(parser);
    await (await import('../terminal/io/appearance.js')).decideLook(given);
    return run(given, parser.args);
  });
}

export const add = <F extends Flags>(parent: Parser, command: Runnable<F>): Parser =>
  describe(parent.command(command.usage), command);
