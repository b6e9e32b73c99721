import {
  counted,
  Failure,
  type Game,
  isOver,
  perSeat,
  type Phrase,
  scoresOf,
  type Snapshot,
  tallyOf,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { type Choice, Exit, type Menu, unlessBack } from '../../session/front.js';
import { Folder, type SavedGame } from '../../storage/folder.js';
import type { Lobby } from '../lobby.js';

type Task = () => Promise<void>;

/** More saved games than this take long enough to search that the menu is shown first. */
const quickSearch = 20;

export const gameChoices = <Value>(value: (game: Game) => Value): Choice<Value>[] =>
  games.map((game) => ({ label: game.title, description: game.summary, value: value(game) }));

/** The points so far, or between the games of a series, the wins. */
const describe = (snapshot: Snapshot): Phrase =>
  isOver(snapshot)
    ? perSeat(
        snapshot,
        tallyOf(snapshot).map((wins) => `with ${counted(wins, 'win')}`),
      )
    : scoresOf(snapshot);

function menuOf(lobby: Lobby, saved?: SavedGame): Menu<Task> {
  const screen = (name: keyof typeof import('./screens.js')) => async () =>
    (await import('./screens.js'))[name](lobby);
  return {
    question: 'What would you like to do?',
    choices: [
      ...gameChoices((game) => () => lobby.setUp(game, {})),
      ...(saved
        ? [
            {
              label: `Resume ${saved.snapshot.setup.game.title}`,
              description: describe(saved.snapshot),
              value: () => lobby.resume(saved),
            },
          ]
        : []),
      { label: 'Practice', value: () => lobby.practice() },
      { label: 'History', value: screen('history') },
      { label: 'Statistics', value: screen('statistics') },
      { label: 'Rules', value: screen('rules') },
      { label: 'Watch a demo', value: screen('demo') },
      { label: 'Exit', value: () => Promise.reject(new Exit()) },
    ],
    isMain: true,
  };
}

/** Gives the result, or hands `onFailure` the message and lets the menu go on. */
async function unlessFailure<Result>(
  job: () => Promise<Result>,
  onFailure?: (message: string) => void,
) {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    onFailure?.(error.message);
  }
}

export async function mainMenu(lobby: Lobby): Promise<never> {
  const { front } = lobby;
  for (;;) {
    // If the saved games cannot be read, History says why.
    const saved = await unlessFailure(async () => {
      const folder = new Folder();
      if (folder.ids.length > quickSearch) await front.preview(menuOf(lobby));
      return front.work(folder.unfinished(() => undefined));
    });
    const task = await front.choose(menuOf(lobby, saved));
    await unlessFailure(
      () => unlessBack(task()),
      (message) => front.warn(message),
    );
  }
}
