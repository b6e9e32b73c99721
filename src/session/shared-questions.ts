// Questions that more than one menu asks.
import { BadValue } from '../common/index.js';
import {
  hasProgress,
  isOver,
  isSamePerson,
  parseName,
  type Player,
  type Seat,
  type Snapshot,
} from '../engine/index.js';
import type { Session } from './session.js';
import { type Choice, type Menu, type Ui, unlessBack } from './ui.js';

/** Asks for a name that none of the `others` has. At a terminal, Ada and ada are one name. */
export function askName(ui: Ui, seat: Seat, current: string, others: readonly { name: string }[]) {
  return ui.askText(`Name of player ${seat + 1}:`, current, (text) => {
    const name = parseName(text, text.trim() === current ? [] : others);
    const namesake = others.find((other) => isSamePerson(other.name, name));
    if (namesake && ui.interactive && name !== current)
      throw new BadValue(`${namesake.name} is already at the table. Choose another name.`);
    return name;
  });
}

/** Gives undefined if there are no names to offer, or if the player wants another. */
export async function chooseKnownName(
  ui: Ui,
  question: string,
  names: readonly string[],
  anotherLabel: string,
): Promise<string | undefined> {
  if (names.length === 0) return undefined;
  const known = names.map((name) => ({ label: name, value: name }));
  return ui.choose({ question, choices: [...known, { label: anotherLabel, value: undefined }] });
}

/** A choice for each person at the table. Its value is their seat. */
export const peopleChoices = (players: readonly Player[]): Choice<Seat>[] =>
  players.flatMap(({ name, strategy }, seat) =>
    strategy ? [] : { label: name, seat, value: seat },
  );

export const yesOrNo: Omit<Menu<boolean>, 'question'> = {
  choices: [
    { label: 'No', value: false, key: 'n' },
    { label: 'Yes', value: true, key: 'y' },
  ],
  hasBackItem: true,
};

export const confirm = async (ui: Ui, question: string): Promise<boolean> =>
  (await unlessBack(ui.choose({ ...yesOrNo, question: `${question} (y/n)` }))) ?? false;

/** Whether a new game may begin. At a terminal, it asks before it drops a game or a tally. */
export async function confirmNewGame(ui: Ui, now: Snapshot): Promise<boolean> {
  if (!ui.interactive || !hasProgress(now)) return true;
  return confirm(
    ui,
    isOver(now)
      ? 'Drop the wins so far and start a new game?'
      : 'Leave this game and start a new one?',
  );
}

/**
 * Whether the players may go to the main menu, from a game or from the menu after one. It first
 * writes what is behind, and asks only if moves or a tally would still be lost.
 */
export async function confirmLeaving({ ui, saveAll }: Session, now: Snapshot): Promise<boolean> {
  if (saveAll() || !hasProgress(now)) return true;
  return confirm(
    ui,
    `This ${isOver(now) ? 'series' : 'game'} is not saved. Leave it all the same?`,
  );
}
