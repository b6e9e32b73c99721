// Questions that more than one menu asks.
import { parseName, type Player, type Seat } from '../engine/index.js';
import { type Menu, type Ui, unlessBack } from './ui.js';

export const withName = (
  players: readonly Player[],
  seat: Seat,
  name: string,
): readonly Player[] =>
  name === players[seat]!.name
    ? players
    : players.with(seat, { ...players[seat]!, name, named: true });

export async function askName(ui: Ui, players: readonly Player[], seat: Seat) {
  const parse = (text: string) => parseName(text, players.toSpliced(seat, 1));
  return withName(
    players,
    seat,
    await ui.askText(`Name of player ${seat + 1}:`, players[seat]!.name, parse),
  );
}

export const newGameMenu: Menu<boolean> = {
  question: 'Leave this game and start a new one? (y/n)',
  choices: [
    { label: 'No', value: false, key: 'n' },
    { label: 'Yes', value: true, key: 'y' },
  ],
  hasWayBack: true,
};

export const confirmNewGame = (ui: Ui) => unlessBack(ui.choose(newGameMenu));
