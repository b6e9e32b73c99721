// Questions that more than one menu asks.
import {
  hasStakes,
  isOver,
  parseName,
  type Player,
  type Seat,
  type Snapshot,
} from '../engine/index.js';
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

/** At a terminal, a game under way or a tally is never dropped without asking. */
export async function mayStartAfresh(ui: Ui, now: Snapshot): Promise<boolean> {
  if (!ui.interactive || !hasStakes(now)) return true;
  const question = isOver(now)
    ? 'Drop the wins so far and start a new game? (y/n)'
    : newGameMenu.question;
  return (await unlessBack(ui.choose({ ...newGameMenu, question }))) ?? false;
}
