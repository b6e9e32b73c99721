// What the main menu leads to, besides play.
import {
  inFull,
  isOver,
  scoresOf,
  settingsIn,
  whyNoReview,
  withDefaults,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { ink } from '../../render/index.js';
import { type Choice, unlessBack } from '../../session/front.js';
import { watchGame } from '../../session/loop.js';
import { Folder, type SavedGame } from '../../storage/folder.js';
import { makeDemo, showDemo } from '../commands/demo.js';
import { localTime, resultOf } from '../commands/history.js';
import { resumable } from '../commands/resume.js';
import { statsReport } from '../commands/stats.js';
import { comfortsIn } from '../flags.js';
import type { Lobby } from '../lobby.js';
import { gameChoices } from './main-menu.js';

const pageSize = 100;

async function openGame(
  lobby: Lobby,
  saved: SavedGame,
  folder: Folder,
): Promise<'played' | undefined> {
  const { front, flags } = lobby;
  const { snapshot } = saved;
  const { game, startedAt } = snapshot.setup;
  const open = resumable(saved);
  const choices: Choice<() => Promise<void>>[] = [
    {
      label: 'Replay',
      value: () => watchGame(front, snapshot, { ...comfortsIn(flags), canLeave: true }),
    },
    ...(whyNoReview(snapshot)
      ? []
      : [
          {
            label: 'Review',
            value: async () => front.read(await front.work((await game.loadReview!())(snapshot))),
          },
        ]),
    ...(open && !(isOver(snapshot) && folder.laterGame(snapshot))
      ? [{ label: 'Resume', value: () => lobby.resume(open) }]
      : []),
  ];
  const task = await front.choose({
    question: `${game.title}, ${localTime(startedAt)}: ${inFull(resultOf(snapshot))}`,
    choices,
  });
  await task();
  return task === choices.find(({ label }) => label === 'Resume')?.value ? 'played' : undefined;
}

export async function history(lobby: Lobby): Promise<void> {
  const { front } = lobby;
  const folder = new Folder();
  for (let [shown, initial] = [pageSize, 0]; ; shown += pageSize) {
    const found: SavedGame[] = [];
    const oneMore = await front.work(
      folder.search(
        (message) => front.warn(message),
        (saved) => found.length === shown || void found.push(saved),
      ),
    );
    if (found.length === 0) return front.read({ lines: () => ['There are no saved games yet.'] });
    const choices = found.map(({ snapshot }, value) => ({
      label: `${localTime(snapshot.setup.startedAt).slice(5)}  ${snapshot.setup.game.title}${isOver(snapshot) ? '' : `, ${inFull(resultOf(snapshot))}`}`,
      description: scoresOf(snapshot),
      value,
    }));
    if (oneMore) choices.push({ label: 'Older games', description: [], value: shown });
    for (;;) {
      initial = await front.choose({ question: 'Which game?', choices, initial });
      if (initial === shown) break;
      if (await unlessBack(openGame(lobby, found[initial]!, folder))) return;
    }
  }
}

export const statistics = async ({ front }: Lobby): Promise<void> =>
  front.read(await front.work(await statsReport((message) => front.warn(message))));

export async function rules({ front }: Lobby): Promise<void> {
  const lines: string[] = [];
  for (const game of games) {
    const view = await game.loadView();
    const house = settingsIn(game.settings).flatMap(([, { label, offers = [], default: usual }]) =>
      typeof usual === 'number'
        ? []
        : offers.flatMap((offer) =>
            offer.value === usual
              ? []
              : `In setup, "${label}: ${offer.label}". ${offer.description}.`,
          ),
    );
    lines.push(ink.strong(game.title), ...view.help(withDefaults(game.settings, {})), ...house, '');
  }
  lines.push(
    ink.strong('A series'),
    'Rematch keeps a tally of wins, and setup can make it a series to a number of wins. Every move is saved, so you can leave at any time, and Resume.',
  );
  await front.read({ lines: () => lines });
}

export async function demo({ front, flags, nextSeed }: Lobby): Promise<void> {
  const game = await front.choose({
    question: 'Which game?',
    choices: gameChoices((game) => game),
  });
  const given = { seed: nextSeed(), pace: flags.pace, animation: flags.animation };
  await showDemo(front, await front.work(makeDemo(game, given)), given, true);
}
