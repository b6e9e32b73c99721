// The main menu's Watch a demo.
import { makeDemo, showDemo } from '../commands/demo.js';
import type { CliSession } from '../open-session.js';
import { gameChoices } from './game-choices.js';

export async function watchDemo(session: CliSession): Promise<void> {
  const { context, ui, flags } = session;
  const game = await ui.choose({
    question: 'Which game?',
    choices: gameChoices((game) => game),
  });
  const { seed } = session.seeds.upcoming();
  session.seeds.markUsed(seed);
  const given = { seed, pace: flags.pace, animation: flags.animation };
  await showDemo(context, ui, await ui.workUnlessLeft(makeDemo(context, game, given)), given, true);
}
