import { Failure, listed, type Work } from '../../common/index.js';
import {
  type Game,
  limits,
  nthSeed,
  parseName,
  parseSeed,
  personKey,
  type Snapshot,
  withDefaults,
} from '../../engine/index.js';
import { gameNamed } from '../../games/index.js';
import { asPig, pig } from '../../games/pig/index.js';
import { gamesRated, isRatedFor } from '../../games/pig/rated.js';
import { makePuzzles, type OwnGame } from '../../games/pig/ui/puzzles.js';
import { viewOf } from '../../games/views.js';
import { practicePages } from '../../render/index.js';
import { peopleChoices } from '../../session/shared-questions.js';
import { type Answered, type Ui, unlessBack } from '../../session/ui.js';
import { type SavedGame, SavedGames } from '../../storage/saved-games.js';
import { withUi } from '../../terminal/open.js';
import type { Puzzle } from '../../view/index.js';
import type { CommandDefinition } from '../command.js';
import type { Context } from '../context.js';
import { reportFlags } from '../flags.js';
import { printJson } from '../print.js';
import { type FlagValues, valueFlag, wholeFlag } from '../typed-flags.js';

/** Asks one round of positions. Gives true if the player wants another. */
async function runPractice(ui: Ui, game: Game, puzzles: readonly Puzzle[]): Promise<boolean> {
  const rules = viewOf(game).rules(withDefaults(game.settings, {}));
  const answers: Answered[] = [];
  for (const puzzle of puzzles) {
    const title = `Practice, ${answers.length + 1} of ${puzzles.length}`;
    const move = await ui.askPuzzle({ game, title, answers, count: puzzles.length, puzzle, rules });
    answers.push({ puzzle, move });
  }
  const results = answers.map(({ puzzle, move }) => ({ ...puzzle, isRight: move === puzzle.best }));
  return ui.finishPractice(practicePages(results));
}

const practiceFlags = {
  player: valueFlag(
    '--player <name>',
    'whose mistakes to practise (default: whoever played last, or nobody with --seed)',
    (text) => parseName(text),
  ),
  count: wholeFlag('--count <n>', 'how many positions (default: 10)', 1, limits.puzzles),
  seed: valueFlag('-s, --seed <text>', 'the same seed gives the same positions', parseSeed),
  ...reportFlags,
};

const dayAndMonth = (time: string) =>
  new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });

/**
 * Finds out whose practice it is, and reads their games. If no player is named, it is for the first
 * person in the latest game. If there is a seed and no player, it is for nobody, so that everybody
 * who gives that seed gets the same positions.
 */
function* preparePractice(
  context: Context,
  flags: FlagValues<typeof practiceFlags>,
  warn: (message: string) => void,
) {
  const { count = 10, seed = context.newCode() } = flags;
  const spellings = new Map<string, string>();
  const ownGames: OwnGame[] = [];
  /** The `personKey` of the person whose practice it is. */
  let key = flags.player && personKey(flags.player);
  function collect({ id, snapshot }: SavedGame) {
    const game = asPig(snapshot);
    snapshot.players.forEach(({ name, strategy }, seat) => {
      if (strategy) return;
      if (!spellings.has(personKey(name))) spellings.set(personKey(name), name);
      key ??= personKey(name);
      if (game && key === personKey(name) && isRatedFor(game, seat))
        ownGames.push({ id, day: dayAndMonth(game.setup.startedAt), snapshot: game, seat });
    });
    return ownGames.length >= gamesRated;
  }
  if (flags.player || !flags.seed) yield* new SavedGames(context.home).search(warn, collect);
  return {
    player: spellings.get(key ?? '') ?? null,
    names: [...spellings.values()],
    seed,
    puzzlesFor: (seed: string) => makePuzzles(ownGames.slice(0, gamesRated), count, seed),
  };
}

type Practice = ReturnType<typeof preparePractice> extends Work<infer Result> ? Result : never;

/** Asks round after round. Later rounds take the seeds `<seed>-2`, `<seed>-3` and so on. */
async function askRounds(ui: Ui, { player, seed: firstSeed, puzzlesFor }: Practice): Promise<void> {
  for (let round = 1; ; round++) {
    const seed = nthSeed(firstSeed, round);
    const puzzles = await ui.workUnlessLeft(puzzlesFor(seed));
    ui.say(
      `Practice${player ? ` for ${player}` : ''}: find the best move in Pig.`,
      `Seed: ${seed}`,
      '',
    );
    if (!(await runPractice(ui, gameNamed(pig.name), puzzles))) return;
  }
}

/** Unlike the command, this gives general positions to a player who has no saved games. */
export async function practiceFromMenu(context: Context, ui: Ui, player?: string): Promise<void> {
  await askRounds(
    ui,
    await ui.workUnlessLeft(preparePractice(context, { player }, (message) => ui.warn(message))),
  );
}

export async function practiceAfter(
  context: Context,
  ui: Ui,
  { players }: Snapshot,
): Promise<void> {
  const choices = peopleChoices(players);
  const question = 'Who will practise?';
  const seat = choices.length > 1 ? await ui.choose({ question, choices }) : choices[0]?.value;
  await practiceFromMenu(context, ui, seat === undefined ? undefined : players[seat]!.name);
}

export const practiceCommand: CommandDefinition<typeof practiceFlags> = {
  description: 'find the best move in ten positions, some from your own games',
  example: 'practice --count 5',
  flags: practiceFlags,
  async run(context, flags) {
    const practice = await context.work(preparePractice(context, flags, context.warn));
    const { player, names, seed, puzzlesFor } = practice;
    if (flags.player && !player) {
      const advice =
        names.length > 0
          ? `Choose ${listed(names.slice(0, 30))}.`
          : 'There are none yet, so leave out --player.';
      throw new Failure(`No saved game has a person called ${flags.player}. ${advice}`);
    }
    if (!flags.json) return withUi(context, (ui) => unlessBack(askRounds(ui, practice)));
    const puzzles = await context.work(puzzlesFor(seed));
    printJson(context, { player, seed, positions: puzzles.map(({ json }) => json) });
  },
};
