// The main menu's Rules. Its pages are the games, the variants, the house rules and a series.
import { withDefaults } from '../../engine/index.js';
import { games } from '../../games/index.js';
import { viewOf } from '../../games/views.js';
import { bold, messagePage, rulesPage } from '../../render/index.js';
import type { Ui } from '../../session/ui.js';

const seriesRules = [
  'After a game, choose Rematch to play again. Each win earns a star.',
  'To play for the cup, choose Series in setup. The first to two wins, or more, takes it.',
  'Every move is saved. You can leave at any time, and Resume later.',
];

export async function showRules(ui: Ui): Promise<void> {
  const facts = [
    ...games.map((game) => viewOf(game).rules(withDefaults(game.settings, {}))),
    ...games.flatMap((game) => viewOf(game).otherRules ?? []),
  ];
  const pages = [
    ...facts.map(rulesPage),
    messagePage('How to play a series', 'Game after game', seriesRules, 'cup'),
  ];
  await ui.showPages({
    pages,
    turnLabel: 'Other rules',
    text: (columns) =>
      pages.flatMap(({ title, lines }) => [bold(title), ...lines(columns), '']).slice(0, -1),
  });
}
