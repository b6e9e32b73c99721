// What the main menu leads to, besides play.
import { type Game, settingsIn, titleOf, withDefaults } from '../../engine/index.js';
import { games } from '../../games/index.js';
import { viewOf } from '../../games/views.js';
import { bold, type Styled } from '../../render/index.js';
import { type Choice, unlessBack } from '../../session/ui.js';
import { watchGame } from '../../session/watch.js';
import { asResumable, type SavedGame, SavedGames } from '../../storage/saved-games.js';
import { plainText, withCommas } from '../../view/index.js';
import { makeDemo, showDemo } from '../commands/demo.js';
import { finalScoresOf, localTime, outcomeOf } from '../commands/history.js';
import { showReview, whyNoReview } from '../commands/review.js';
import { statsReport } from '../commands/stats.js';
import { defaultOptions, optionsIn } from '../flags.js';
import type { CliSession } from '../open-session.js';
import { resumeFromMenu } from '../resuming.js';
import { renameLabel, renamePerson } from './rename-person.js';

export const gameChoices = <Value>(value: (game: Game) => Value): Choice<Value>[] =>
  games.map((game) => ({ label: game.title, description: game.summary, value: value(game) }));

const pageSize = 100;

/** Gives the label of what was done with the game. */
async function openGame(
  session: CliSession,
  saved: SavedGame,
  folder: SavedGames,
): Promise<string> {
  const { context, ui, flags } = session;
  const { snapshot } = saved;
  const labels = ['Replay'];
  if (!whyNoReview(snapshot)) labels.push('Review');
  if (asResumable(saved) && !(await ui.work(folder.laterGame(snapshot)))) labels.push('Resume');
  const label = await ui.choose({
    question: `${titleOf(snapshot.setup)}, ${localTime(snapshot.setup.startedAt)}: ${plainText(outcomeOf(snapshot))}`,
    choices: labels.map((label) => ({ label, value: label })),
  });
  if (label === 'Replay')
    await watchGame(ui, snapshot, {
      ...optionsIn(flags, defaultOptions(context.stdout)),
      canLeave: true,
    });
  if (label === 'Review') await showReview(context, ui, snapshot);
  if (label === 'Resume') await resumeFromMenu(session, saved.id);
  return label;
}

export async function showHistory(session: CliSession): Promise<void> {
  const { context, ui } = session;
  const folder = new SavedGames(context.home);
  let initial = 0;
  for (let shown = pageSize; ; shown += pageSize) {
    const found: SavedGame[] = [];
    const oneMore = await ui.work(
      folder.search(
        (message) => ui.warn(message),
        (saved) => found.push(saved) > shown,
      ),
    );
    if (found.length === 0)
      return void (await ui.read({ lines: () => ['There are no saved games yet.'] }));
    const choices = found.slice(0, shown).map(({ snapshot }, value) => ({
      label: `${localTime(snapshot.setup.startedAt).slice(5)}  ${titleOf(snapshot.setup)}`,
      description: withCommas([outcomeOf(snapshot), finalScoresOf(snapshot)]),
      value,
    }));
    if (oneMore) choices.push({ label: 'Older games', description: '', value: shown });
    for (;;) {
      initial = await ui.choose({ question: 'Which game?', choices, initial });
      if (initial === shown) break;
      if ((await unlessBack(openGame(session, found[initial]!, folder))) === 'Resume') return;
    }
  }
}

export async function showStatistics(session: CliSession): Promise<void> {
  const { context, ui } = session;
  while (
    await ui.read(
      await ui.work(statsReport(context.home, (message) => ui.warn(message))),
      renameLabel,
    )
  )
    await unlessBack(renamePerson(session));
}

export async function showRules({ ui }: CliSession): Promise<void> {
  const lines: Styled[] = [];
  for (const game of games) {
    const view = viewOf(game);
    const house = settingsIn(game.settings).flatMap(
      ([, { label, offeredValues, default: usual }]) =>
        typeof usual === 'number'
          ? []
          : offeredValues.flatMap((offer) =>
              offer.value === usual
                ? []
                : `In setup, "${label}: ${offer.label}".${offer.description ? ` ${offer.description}.` : ''}`,
            ),
    );
    lines.push(bold(game.title), ...view.help(withDefaults(game.settings, {})), ...house, '');
  }
  lines.push(
    bold('A series'),
    'Rematch keeps a tally of wins, and setup can make it a series to a number of wins. Every move is saved, so you can leave at any time, and Resume.',
  );
  await ui.read({ lines: () => lines });
}

export async function watchDemo(session: CliSession): Promise<void> {
  const { context, ui, flags } = session;
  const game = await ui.choose({
    question: 'Which game?',
    choices: gameChoices((game) => game),
  });
  const given = { seed: session.seeds.upcoming, pace: flags.pace, animation: flags.animation };
  session.seeds.markUsed(given.seed);
  await showDemo(context, ui, await ui.work(makeDemo(context, game, given)), given, true);
}
