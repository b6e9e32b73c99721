// Rename a person, which is reached from Statistics.
import { counted, firstFew, listed, type Work } from '../../common/index.js';
import { isSamePerson, parseName, personKey } from '../../engine/index.js';
import { games } from '../../games/index.js';
import { messagePage, singlePage } from '../../render/index.js';
import { confirm } from '../../session/shared-questions.js';
import type { Home } from '../../storage/home.js';
import { type NameClash, type NotRenamed, renameInGames } from '../../storage/rename-in-records.js';
import { SavedGames } from '../../storage/saved-games.js';
import type { CliSession } from '../open-session.js';
import { statsGatherer } from '../stats/gather.js';

export const renameLabel = 'Rename a person';

interface Person {
  readonly name: string;
  /** How many finished games they have, counted as Statistics counts them. */
  played: number;
}

/**
 * Finds everybody in the saved games, by `personKey` and under their latest spelling. Whoever
 * played last comes first.
 */
function* findPeople(home: Home): Work<Map<string, Person>> {
  const people = new Map<string, Person>();
  const gatherer = statsGatherer();
  yield* new SavedGames(home).search(
    () => undefined,
    ({ snapshot }) => {
      gatherer.add(snapshot);
      for (const { name, strategy } of snapshot.members)
        if (!strategy && !people.has(personKey(name)))
          people.set(personKey(name), { name, played: 0 });
    },
  );
  for (const { name, strategy, played } of gatherer.result().players)
    if (!strategy) people.get(personKey(name))!.played += played;
  return people;
}

const describePlayed = ({ played }: Person) => counted(played, 'finished game');

function describeRename({ clashes, failures }: NotRenamed, from: string, to: string): string[] {
  const idsOf = (ids: string[]) =>
    `${ids.length > 1 ? 'games' : 'game'} ${listed(firstFew(ids), 'and')}`;
  const reasons: Record<NameClash, string> = {
    'new name taken': `another seat is called ${to} there`,
    'old name shared': `two seats are called ${from} there`,
  };
  const lines = [`${from} is now called ${to}.`];
  for (const [clash, reason] of Object.entries(reasons)) {
    const ids = [...clashes.keys()].filter((id) => clashes.get(id) === clash);
    if (ids.length > 0) lines.push(`The old name stays in ${idsOf(ids)}, because ${reason}.`);
  }
  if (failures.size > 0)
    lines.push(
      `Cannot change ${idsOf([...failures.keys()])}: ${listed([...new Set(failures.values())], 'and')}. Nothing is lost, and you can rename ${from} again later.`,
    );
  return lines;
}

export async function renamePerson({ context, ui, preferences }: CliSession): Promise<void> {
  async function tell(label: string, sentences: string[]) {
    await ui.showPages(singlePage(messagePage(renameLabel, label, sentences)));
  }
  const people = await ui.work(findPeople(context.home));
  if (people.size === 0) return tell('Nobody yet', ['Nobody has a saved game yet.']);
  const person = await ui.choose({
    question: 'Whose name is wrong?',
    choices: [...people.values()].map((value) => ({
      label: value.name,
      description: describePlayed(value),
      value,
    })),
  });
  const from = person.name;
  const to = await ui.askText(`New name for ${from}:`, from, (text) => parseName(text));
  if (to === from) return;
  const other = isSamePerson(from, to) ? undefined : people.get(personKey(to));
  if (other) {
    const both = [person, other].map((each) => `${each.name} has ${describePlayed(each)}`);
    if (!(await confirm(ui, `${listed(both, 'and')}. Make them one person for good?`))) return;
  }
  const notRenamed = await ui.work(renameInGames(context.home, from, to));
  preferences.rename({ name: from, strategy: null }, to, games);
  await tell('Done', describeRename(notRenamed, from, to));
}
