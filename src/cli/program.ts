// The commands and their help. Each one's code loads only when it runs.
import { Command as Parser } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { type Game, type Given, listed, printable } from '../engine/index.js';
import { games } from '../games/index.js';
import { add, addHelp, describe } from './commander.js';
import {
  anyDemoFlags,
  demoFlags,
  historyFlags,
  menuFlags,
  playFlags,
  practiceFlags,
  replayFlags,
  reportFlags,
  resumeFlags,
  sheetFlags,
} from './flags.js';

const demoExample = ({ name, endings }: Game) =>
  `demo ${name} --seed class${endings?.[0] ? ` --ending ${endings[0].name}` : ''}`;

function addGames(program: Parser) {
  for (const game of games) {
    add(program, {
      usage: game.name,
      about: `play ${game.title}: ${game.summary}`,
      example: `${game.name} ${game.example}`,
      notes: game.challenge?.help,
      flags: playFlags(game),
      run: async (given) => (await import('./commands/play.js')).play(game, given),
    });
  }
  const demo = add(program, {
    usage: 'demo',
    about: 'watch a game play itself',
    example: demoExample(games.at(-1)!),
    flags: anyDemoFlags,
  });
  for (const game of games) {
    add(demo, {
      usage: game.name,
      about: `watch a game of ${game.title}`,
      example: demoExample(game),
      flags: demoFlags(game),
      run: async (given) => (await import('./commands/demo.js')).demo(game, given),
    });
  }
}

function addSavedGames(program: Parser) {
  add(program, {
    usage: 'resume [id]',
    about: 'go on with an unfinished game, by default the latest',
    example: 'resume --hints',
    flags: resumeFlags,
    run: async (given, [id]) => (await import('./commands/resume.js')).resume(id, given),
  });
  add(program, {
    usage: 'replay [id|file]',
    about: 'play a game back, by default the latest',
    example: 'replay --pace 0.5',
    flags: replayFlags,
    run: async (given, [id]) => (await import('./commands/replay.js')).replay(id, given),
  });
  add(program, {
    usage: 'history',
    about: 'list saved games, the latest first',
    example: 'history --limit 5',
    flags: historyFlags,
    run: async (given) => (await import('./commands/history.js')).history(given),
  });
  add(program, {
    usage: 'stats',
    about: "each player's rating and results, and whether the dice are fair",
    example: 'stats',
    flags: reportFlags,
    run: async (given) => (await import('./commands/stats.js')).stats(given),
  });
  const reviewed = listed(games.flatMap(({ title, loadReview }) => (loadReview ? title : [])));
  add(program, {
    usage: 'review [id|file]',
    about: `grade each choice in a game of ${reviewed}, by default the latest finished one`,
    example: 'review',
    flags: reportFlags,
    run: async (given, [id]) => (await import('./commands/review.js')).review(id, given, reviewed),
  });
  add(program, {
    usage: 'practice',
    about: 'find the best move in ten positions, some from your own games',
    example: 'practice --count 5',
    flags: practiceFlags,
    run: async (given) => (await import('./commands/practice.js')).practice(given),
  });
}

function addOwnCommands(program: Parser) {
  const commands = games.flatMap((game) =>
    (game.commands ?? []).map((command) => ({ ...command, game })),
  );
  const odds = add(program, {
    usage: 'odds',
    about: 'exact chances in either game',
    example: commands.find(({ under }) => under)?.example ?? '',
    flags: reportFlags,
  });
  for (const { game, ...command } of commands) {
    add(command.under ? odds : program, {
      ...command,
      flags: { ...command.flags, ...(command.hasCsv ? sheetFlags : reportFlags) },
      run: async (given, args) =>
        (await import('./commands/own.js')).runOwnCommand(game, command, given, args),
    });
  }
}

export function buildProgram(args: readonly string[]): Parser {
  const program = new Parser('rollstand')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      // commander quotes what was typed, and puts a suggestion on a line of its own.
      outputError: (text, write) =>
        write(`${printable(text.trimEnd().replace(/\n(?=\(Did you)/, ' '))}\n`),
    });
  const bare = {
    about: 'Dice games for the terminal. Without a command, it opens a menu.',
    example: `${games[0].name} --seed demo`,
    flags: menuFlags,
  };
  // With an action of its own, the program would take a misspelt command for an argument.
  const probe = describe(
    new Parser().exitOverride().configureOutput(program.configureOutput()),
    bare,
  );
  const isBare = probe.parseOptions([...args]).operands.length === 0;
  const run = async (given: Given<typeof menuFlags>) =>
    process.stdin.isTTY && process.stdout.isTTY
      ? (await import('./commands/play.js')).sitDown(given)
      : program.outputHelp();
  describe(program, { ...bare, run: isBare ? run : undefined });
  addGames(program);
  addSavedGames(program);
  addOwnCommands(program);
  for (const parent of [program, ...program.commands])
    if (parent.commands.length > 0) addHelp(parent);
  return program;
}
