// Setup's "Make it fair". It gives head starts that even out how well the seats play.
import { listed, type Work } from '../../common/index.js';
import { personKey, type Table, withStartScores } from '../../engine/index.js';
import { choicesIn, closestHold, fairStarts, type PastChoice } from '../../games/pig/coach/fair.js';
import { asPig, asPigTable } from '../../games/pig/index.js';
import type { PigSettings } from '../../games/pig/rules.js';
import type { FairTable, MakeFair } from '../../session/head-starts-menu.js';
import type { Ui } from '../../session/ui.js';
import type { Home } from '../../storage/home.js';
import { SavedGames } from '../../storage/saved-games.js';

/** It takes this many choices to tell how somebody plays. Only the latest are looked at. */
const choicesNeeded = 12;
const recentChoices = 200;
/** Somebody who is in none of this many latest games is asked how they play. */
const gamesSearched = 200;

const playingStyles = [
  { label: 'Careful', description: 'Stands after a roll or two', value: 6 },
  { label: 'In between', description: 'Stands on about 10', value: 10 },
  { label: 'Experienced', description: 'Rolls on to about 20', value: 20 },
];

/** The latest choices of each person in this variant, by `personKey`. */
function* pastChoices(home: Home, { variant }: PigSettings): Work<Map<string, PastChoice[]>> {
  const found = new Map<string, PastChoice[]>();
  let games = 0;
  yield* new SavedGames(home).search(
    () => undefined,
    ({ snapshot }) => {
      const game = asPig(snapshot);
      if (game?.state.variant === variant)
        game.members.forEach(({ name }, seat) => {
          const later = found.get(personKey(name)) ?? [];
          found.set(personKey(name), [...choicesIn(game, seat), ...later].slice(-recentChoices));
        });
      return ++games === gamesSearched;
    },
  );
  return found;
}

async function makeFair(
  home: Home,
  ui: Ui,
  table: Table,
  settings: PigSettings,
): Promise<FairTable> {
  const { members } = table;
  const past = await ui.workUnlessLeft(pastChoices(home, settings));
  async function holdOf(name: string): Promise<number> {
    const choices = past.get(personKey(name)) ?? [];
    if (choices.length >= choicesNeeded) return closestHold(choices);
    return ui.choose({ question: `How does ${name} play?`, choices: playingStyles });
  }
  const strategies: string[] = [];
  for (const { name, strategy } of members)
    strategies.push(strategy ?? `hold:${await holdOf(name)}`);

  const starts = await ui.workUnlessLeft(fairStarts(strategies, settings));
  const given = starts.flatMap(({ headStart }, seat) =>
    headStart > 0 ? `${members[seat]!.name} starts on ${headStart}` : [],
  );
  const isEven = starts.every(({ chance }) => Math.abs(chance - 0.5) < 0.08);
  const verdict = isEven
    ? 'That makes it about even.'
    : 'That is as near to even as this goal allows.';
  return {
    table: withStartScores(
      table,
      starts.map(({ headStart }) => headStart),
      'The head starts',
    ),
    words:
      given.length > 0
        ? `${listed(given, 'and')}. ${verdict}`
        : 'No head start would make it more even.',
  };
}

export function makeFairFor(home: Home, ui: Ui, table: Table): MakeFair | undefined {
  const settings = asPigTable(table)?.settings;
  return settings && (() => makeFair(home, ui, table, settings));
}
