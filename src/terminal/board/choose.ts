// Asks a menu, and decides what stands above it.
import type { Menu, ShownGame } from '../../session/ui.js';
import type { Terminal } from '../prompts/ask.js';
import { askMenu } from '../prompts/menu.js';
import type { GameDisplay } from './game-display.js';
import { mainMenuLogo, setupLogo } from './menu-logo.js';
import { drawShownGame, rowsOfShownGame } from './shown-game.js';

function chooseUnderShownGame<Value>(
  terminal: Terminal,
  menu: Menu<Value>,
  gameAbove: (pointer: number) => ShownGame,
): Promise<Value> {
  const { screen } = terminal;
  const show = (pointer: number) =>
    screen.setBoard((_, messages) => [
      ...drawShownGame(gameAbove(pointer), screen.size()),
      ...messages,
    ]);
  show(menu.initial ?? 0);
  return askMenu(
    terminal,
    menu,
    { kind: 'on-page', rowsAbove: () => rowsOfShownGame(screen.size()) },
    show,
  );
}

export function chooseOnBoard<Value>(
  terminal: Terminal,
  menu: Menu<Value>,
  display: GameDisplay,
): Promise<Value> {
  if (menu.gameAbove) return chooseUnderShownGame(terminal, menu, menu.gameAbove);
  const { screen } = terminal;
  const logo = menu.isMain ? mainMenuLogo : menu.heading && setupLogo(menu.heading, screen);
  screen.setBoard(logo ?? display.draw);
  return askMenu(terminal, menu, { kind: !logo && display.scene ? 'under-game' : 'under-logo' });
}
