// A game, and the main menu to which it leads back at a terminal.
import {
  Failure,
  type Game,
  scoreLine,
  type Table,
  withDefaults,
  type Work,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { type Choice, Exit, unlessBack } from '../../session/front.js';
import { askSetup } from '../../session/menus.js';
import { Session } from '../../session/session.js';
import { inFile } from '../../storage/destinations.js';
import { Folder, type SavedGame } from '../../storage/folder.js';
import { randomCode } from '../../storage/random-code.js';
import { withFront } from '../../terminal/open.js';
import { paceOf, type PlayFlags } from '../flags.js';
import { openStore } from '../store.js';
import { peopleIn, tableIn } from '../table.js';

type Task = () => Promise<void>;

const gameChoices = (task: (game: Game) => Promise<void>): Choice<Task>[] =>
  games.map((game) => ({ label: game.title, description: game.summary, value: () => task(game) }));

/** The menu opens even if the saved games cannot be read. `history` says what is wrong with them. */
function* toResume(): Work<SavedGame | undefined> {
  try {
    return yield* new Folder().unfinished(() => undefined);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}

/** Plays `table` or `saved` first, if there is one. */
export function sitDown(flags: PlayFlags, table?: Table, saved?: SavedGame): Promise<void> {
  const file = flags.record === undefined ? undefined : inFile(flags.record);
  return withFront(async (front) => {
    const store = openStore(front, flags.save !== false);
    const { seed, hints } = flags;
    const session = new Session(front, store, () => seed ?? randomCode(), {
      pace: paceOf(flags),
      hints,
    });
    const resume = (saved: SavedGame) =>
      session.resume(saved.snapshot, store(saved.snapshot, saved));

    async function playGame(game: Game) {
      const table = { ...tableIn(game, {}), settings: withDefaults(game.settings, flags) };
      await session.play(session.newGame(await askSetup(front, table)));
    }
    async function watchDemo(game: Game) {
      const { makeDemo, showDemo } = await import('./demo.js');
      const given = { seed: session.nextSeed(), pace: flags.pace };
      await showDemo(front, await front.work(makeDemo(game, given)), given);
    }
    const chooseDemo = async () =>
      (
        await front.choose({ question: 'Which game?', choices: gameChoices(watchDemo), echo: true })
      )();

    if (saved) await unlessBack(resume(saved));
    async function playTable(table: Table) {
      const asks = front.interactive && !flags.yes;
      const start = session.newGame(
        asks ? await askSetup(front, table, peopleIn(table.game, flags), flags.opponent) : table,
        flags.dice,
      );
      await session.play(start, store(start, undefined, file));
    }
    if (table) await unlessBack(playTable(table));
    for (let banner = true; front.interactive; banner = false) {
      const saved = await front.work(toResume());
      const description =
        saved && `${saved.snapshot.setup.game.title}: ${scoreLine(saved.snapshot)}`;
      const task = await front.choose<Task>({
        question: 'What would you like to do?',
        choices: [
          ...gameChoices(playGame),
          ...(saved ? [{ label: 'Resume', description, value: () => resume(saved) }] : []),
          { label: 'Watch a demo', value: chooseDemo },
          { label: 'Exit', value: () => Promise.reject(new Exit()) },
        ],
        banner,
      });
      await unlessBack(task());
    }
  });
}

export const play = (game: Game, flags: PlayFlags): Promise<void> =>
  sitDown(flags, tableIn(game, flags, peopleIn(game, flags)));
