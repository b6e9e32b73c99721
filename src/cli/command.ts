// Describes a command with typed flags, and hands it to commander.
import type { Command } from 'commander';
import { BadValue } from '../common/index.js';
import { setAppearance } from '../terminal/io/detect-appearance.js';
import type { Context } from './context.js';
import { appearanceFlags } from './flags.js';
import { startCommand } from './suggestions.js';
import type { Flags, FlagValues } from './typed-flags.js';

export interface CommandDefinition<F extends Flags> {
  readonly description: string;
  readonly example: string;
  readonly notes?: string;
  readonly flags: F;
  /** A command that only groups other commands has no `run`. */
  readonly run?: (context: Context, flags: FlagValues<F>, args: string[]) => Promise<void>;
}

/** Gathers the flags from before and after a command's name. */
function flagsGivenTo(command: Command): object {
  const accepted = new Set(command.options.map((option) => option.attributeName()));
  const given: Record<string, unknown> = {};
  for (let level: Command | null = command; level; level = level.parent) {
    for (const option of level.options) {
      const key = option.attributeName();
      if (level.getOptionValueSource(key) !== 'cli') continue;
      if (!accepted.has(key))
        throw new BadValue(`The command ${command.name()} does not take ${option.long}.`);
      given[key] ??= level.getOptionValue(key);
    }
  }
  return given;
}

export function defineCommand<F extends Flags>(
  context: Context,
  command: Command,
  definition: CommandDefinition<F>,
): Command {
  const { description, example, flags, notes, run } = definition;
  command.description(description);
  for (const flag of Object.values({ ...flags, ...appearanceFlags }))
    if (flag) command.addOption(flag);
  command.addHelpText(
    'after',
    () => `${notes ? `\n${notes}\n` : ''}\nExample:\n  ${startCommand(context)} ${example}`,
  );
  if (!run) return command;
  return command.action(() => {
    const given = flagsGivenTo(command);
    setAppearance(context, given);
    return run(context, given, command.args);
  });
}

/** commander takes even the next flag as a flag's value. This refuses that. */
export function refuseFlagsAsValues({ options }: Command, words: readonly string[]): void {
  const optionIn = (word = '') =>
    options.find(({ long, short }) => [long, short].includes(word.split('=')[0]));
  words.forEach((word, index) => {
    const option = optionIn(word);
    if (!option?.required || word.includes('=')) return;
    const next = words[index + 1] ?? '';
    const isFlag = optionIn(next) || next === '--help' || next === '-h';
    // A misspelt flag must not become the name of a file.
    if (isFlag || (option.flags.endsWith('<file>') && next.startsWith('--')))
      throw new BadValue(
        `${word} needs a value, and ${next} is a flag. If that is the value, write ${option.long}=${next}.`,
      );
  });
}
