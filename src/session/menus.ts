// Questions that more than one menu asks.
import {
  hasStakes,
  isOver,
  parseName,
  type Player,
  type Seat,
  type Snapshot,
} from '../engine/index.js';
import { type Choice, type Menu, type Ui, unlessBack } from './ui.js';

export const withName = (
  players: readonly Player[],
  seat: Seat,
  name: string,
): readonly Player[] =>
  name === players[seat]!.name
    ? players
    : players.with(seat, { ...players[seat]!, name, named: true });

/** The name must differ from those of `others`. */
export const askName = (ui: Ui, seat: Seat, current: string, others: readonly { name: string }[]) =>
  ui.askText(`Name of player ${seat + 1}:`, current, (text) => parseName(text, others));

/** A choice for each person at the table. Its value is their seat. */
export const peopleChoices = (players: readonly Player[]): Choice<Seat>[] =>
  players.flatMap(({ name, strategy }, seat) =>
    strategy ? [] : { label: name, seat, value: seat },
  );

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
