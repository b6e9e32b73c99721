// The commands and their help. Each one's code loads only when it runs.
import { Command, type Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { Game } from '../core/game.js';
import { limits } from '../core/limits.js';
import { printable } from '../core/words.js';
import { doubles } from '../games/doubles/index.js';
import { games } from '../games/index.js';
import { pig } from '../games/pig/index.js';
import { decideLook } from '../terminal/appearance.js';
import { launcher } from './command-line.js';
import { endingFlag, flag, type Flags, flagsOf, opponentFlag, ruleFlags } from './flags.js';

interface Spec {
  readonly about: string;
  readonly example: string;
  readonly flags?: readonly (Option | readonly Option[])[];
  readonly notes?: string | undefined;
  readonly run?: (flags: Flags, args: string[]) => Promise<void>;
}

function describe(command: Command, { about, example, flags = [], notes, run }: Spec): Command {
  command.description(about);
  for (const option of [...flags, flag.look].flat()) command.addOption(option);
  command.addHelpText(
    'after',
    () => `${notes ? `\n${notes}\n` : ''}\nExample:\n  ${launcher()} ${example}`,
  );
  if (!run) return command;
  return command.action(() => {
    const given = flagsOf(command);
    decideLook(given);
    return run(given, command.args);
  });
}

const add = (parent: Command, usage: string, spec: Spec) => describe(parent.command(usage), spec);

const play = () => import('./play.js');
const playback = () => import('./playback.js');
const saved = () => import('./saved.js');
const odds = () => import('./odds.js');

function addPlay(program: Command, game: Game) {
  const { names, players, seed, dice, yes, pace, record, noSave, hints } = flag;
  add(program, game.name, {
    about: `play ${game.title}: ${game.summary}`,
    example: `${game.name} ${game.example}`,
    flags: [
      players,
      opponentFlag(game),
      ruleFlags(game),
      'hint' in game ? hints : [],
      names,
      seed,
      dice,
      yes,
      pace,
      record,
      noSave,
    ],
    notes: game.challenge?.help,
    run: async (flags) => (await play()).play(game, flags),
  });
}

function addDemos(program: Command) {
  const flags = [flag.names, flag.seed, flag.dice, flag.pace, flag.record, flag.json];
  const demo = add(program, 'demo', {
    about: 'watch a game play itself',
    example: 'demo doubles --seed class --ending tiebreak',
    flags,
  });
  for (const game of games) {
    add(demo, game.name, {
      about: `watch a game of ${game.title}`,
      example: `demo ${game.name} --seed class${game.endings?.[0] ? ` --ending ${game.endings[0].name}` : ''}`,
      flags: [endingFlag(game), opponentFlag(game), ruleFlags(game), ...flags],
      run: async (flags) => (await playback()).demo(game, flags),
    });
  }
}

function addSavedGames(program: Command) {
  add(program, 'resume [id]', {
    about: 'go on with an unfinished game, by default the latest',
    example: 'resume --hints',
    flags: [flag.hints, flag.pace],
    run: async (flags, [id]) => (await play()).resume(id, flags),
  });
  add(program, 'replay [id|file]', {
    about: 'play a game back, by default the latest',
    example: 'replay --pace 0.5',
    flags: [flag.pace, flag.json],
    run: async (flags, [source]) => (await playback()).replay(source, flags),
  });
  add(program, 'history', {
    about: 'list saved games, the latest first',
    example: 'history --limit 5',
    flags: [flag.limit, flag.all, flag.json],
    run: async (flags) => (await saved()).history(flags),
  });
  add(program, 'stats', {
    about: "each player's results, and whether the dice are fair",
    example: 'stats',
    flags: [flag.json],
    run: async (flags) => (await saved()).stats(flags),
  });
  add(program, 'review [id|file]', {
    about: 'grade each choice in a game of Pig, by default the latest finished one',
    example: 'review',
    flags: [flag.json],
    run: async (flags, [source]) => (await saved()).review(source, flags),
  });
}

function addOdds(program: Command) {
  const example = 'odds pig --score 41 --against 49 --turn 22';
  const group = add(program, 'odds', {
    about: 'exact chances in either game',
    example,
    flags: [flag.json],
  });
  add(group, 'pig', {
    about: 'the chances in a position, with perfect play',
    example,
    flags: [flag.position, ruleFlags(pig), flag.chart, flag.json],
    run: async (flags) => (await odds()).pigOdds(flags),
  });
  add(group, 'doubles', {
    about: 'the chance of each ending',
    example: 'odds doubles --double-five blank',
    flags: [ruleFlags(doubles), flag.json],
    run: async (flags) => (await odds()).doublesOdds(flags),
  });
  add(program, 'match <strategy...>', {
    about: 'exact chances of Pig strategies against each other',
    example: 'match classic keep-pace optimal hold:15..30',
    flags: [ruleFlags(pig), flag.json],
    notes: [
      `Name 2 to ${limits.strategies} strategies: classic, keep-pace, optimal, hold:N, a range such as`,
      'hold:15..30, or a .js or .mjs file of your own. Such a file is a program, and',
      'runs with your rights.',
    ].join('\n'),
    run: async (flags, names) => (await import('./match.js')).match(names, flags),
  });
}

export function buildProgram(args: readonly string[]): Command {
  const program = new Command('rollstand')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      // commander quotes what was typed, and puts a suggestion on a line of its own.
      outputError: (text, write) =>
        write(`${printable(text.trimEnd().replace(/\n(?=\(Did you)/, ' '))}\n`),
    });
  const flags = [flag.seed, flag.pace];
  // With an action of its own, the program would take a misspelt command for an argument.
  const probe = describe(new Command().exitOverride().configureOutput(program.configureOutput()), {
    about: '',
    example: '',
    flags,
  });
  const isBare = probe.parseOptions([...args]).operands.length === 0;
  describe(program, {
    about: 'Dice games for the terminal. Without a command, it opens a menu.',
    example: 'pig --seed demo',
    flags,
    run: isBare
      ? async (given) =>
          process.stdin.isTTY && process.stdout.isTTY
            ? (await play()).menu(given)
            : program.outputHelp()
      : undefined,
  });
  for (const game of games) addPlay(program, game);
  addDemos(program);
  addSavedGames(program);
  addOdds(program);
  return program.helpCommand(true);
}
