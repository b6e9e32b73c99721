// The commands that play: the bare menu, a game by its name, and resume.
import { Failure } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { canGoOn, isOver, scoreLine } from '../core/play.js';
import { games } from '../games/index.js';
import { filePlace } from '../storage/journal.js';
import { findSaved, latestUnfinished, type SavedGame } from '../storage/library.js';
import { complain, Exit } from '../terminal/exits.js';
import type { Choice } from '../terminal/front.js';
import { askSetup } from '../terminal/menus.js';
import { withFront } from '../terminal/open.js';
import { commandLine } from './command-line.js';
import type { Flags } from './flags.js';
import { peopleIn, seatingIn } from './setup.js';
import { Visit } from './visit.js';

type Task = () => Promise<void>;

const gameChoices = (task: (game: Game) => Promise<void>): Choice<Task>[] =>
  games.map((game) => ({ label: game.title, description: game.summary, value: () => task(game) }));

/** The menu opens even if the saved games cannot be read. `history` says what is wrong with them. */
function resumeChoice(visit: Visit): Choice<Task>[] {
  let saved: SavedGame | undefined;
  try {
    saved = latestUnfinished(() => undefined);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
  if (!saved) return [];
  const description = `${saved.play.setup.game.title}: ${scoreLine(saved.play)}`;
  return [{ label: 'Resume', description, value: () => visit.resume(saved) }];
}

async function mainMenu(visit: Visit): Promise<never> {
  const { front } = visit;
  async function playGame(game: Game) {
    const seating = await askSetup(front, game, seatingIn({}, game), {
      people: false,
      opponent: false,
    });
    await visit.start(game, seating);
  }
  async function watchDemo(game: Game) {
    const { makeDemo, showDemo } = await import('./playback.js');
    const flags = { seed: visit.nextSeed(), pace: visit.flags.pace };
    await showDemo(front, await front.work(makeDemo(game, flags)), flags);
  }
  const chooseDemo = async () =>
    (
      await front.choose({ question: 'Which game?', choices: gameChoices(watchDemo), echo: true })
    )();

  for (let first = true; ; first = false) {
    const task = await front.choose<Task>({
      question: 'What would you like to do?',
      choices: [
        ...gameChoices(playGame),
        ...resumeChoice(visit),
        { label: 'Watch a demo', value: chooseDemo },
        { label: 'Exit', value: () => Promise.reject(new Exit()) },
      ],
      banner: first,
    });
    await task();
  }
}

function sitDown(flags: Flags, first?: (visit: Visit) => Promise<void>): Promise<void> {
  return withFront(async (front) => {
    const visit = new Visit(front, flags);
    await first?.(visit);
    if (front.interactive) await mainMenu(visit);
  });
}

export const menu = (flags: Flags): Promise<void> => sitDown(flags);

export function play(game: Game, flags: Flags): Promise<void> {
  const given = seatingIn(flags, game);
  const settled = { people: peopleIn(flags) !== undefined, opponent: flags.opponent !== undefined };
  const file = flags.record === undefined ? undefined : filePlace(flags.record);
  return sitDown(flags, async (visit) => {
    const seating =
      visit.front.interactive && !flags.yes
        ? await askSetup(visit.front, game, given, settled)
        : given;
    await visit.start(game, seating, flags.dice, file);
  });
}

export function resume(id: string | undefined, flags: Flags): Promise<void> {
  const saved = id === undefined ? latestUnfinished(complain) : findSaved(id);
  if (!saved) throw new Failure('There is no unfinished game to resume.');
  if (!canGoOn(saved.play)) {
    const why = isOver(saved.play)
      ? 'is finished'
      : saved.play.left
        ? 'was left for a new game'
        : 'reached the limit on steps';
    throw new Failure(
      `Game ${saved.id} ${why}, so it cannot be resumed. To watch it: ${commandLine('replay', saved.id)}`,
    );
  }
  return sitDown(flags, (visit) => visit.resume(saved));
}
