// The menus that choose how a computer plays.
import { type Game, opponentsInOrder, opponentTitle, type SoloGame } from '../engine/index.js';
import type { Menu, Ui } from './ui.js';

/** A few words on the person's games against each computer, by its strategy. */
type ResultsByStrategy = ReadonlyMap<string, string>;

/** What a game's coach adds to the list of computers. */
export interface OpponentNotes {
  readonly preface: string;
  readonly results?: ResultsByStrategy;
}

/** Gives the words that follow the name of a computer, such as Classic. */
export const titleOfComputer = (game: Game, strategy: string): string =>
  opponentTitle(game, strategy) ?? 'computer';

function menuOf(game: Game, seats: number, current: string | null, results?: ResultsByStrategy) {
  const opponents = opponentsInOrder(game);
  const longest = Math.max(...opponents.map(({ description }) => description.length));
  const choices = opponents.map(
    ({ name, title = name, description, descriptionForMany = description }) => ({
      label: title,
      value: name,
      description:
        seats > 2
          ? descriptionForMany
          : `${description.padEnd(longest)}   ${results?.get(name) ?? ''}`.trim(),
    }),
  );
  const present = current ?? game.opponents[0].name;
  // A flag can choose a strategy that is not on offer.
  if (!choices.some(({ value }) => value === present))
    choices.push({ label: present, value: present, description: titleOfComputer(game, present) });
  const initial = choices.findIndex(({ value }) => value === present);
  return { choices, initial } satisfies Partial<Menu<string>>;
}

export async function askStrategy(
  ui: Ui,
  game: Game,
  seats: number,
  current: string | null,
): Promise<string> {
  if (game.opponents.length === 1) return game.opponents[0].name;
  return ui.choose({ question: 'Which computer?', ...menuOf(game, seats, current) });
}

/** Asks which computer the one person at the table will play against, and gives its strategy. */
export function askOpponent(
  ui: Ui,
  game: Game,
  solo: SoloGame,
  notes?: OpponentNotes,
): Promise<string> {
  return ui.choose({
    preface: notes?.preface,
    question: `Who will ${solo.name} play?`,
    ...menuOf(game, 2, solo.strategy, notes?.results),
  });
}
