// Statistics' Rename a person.
import {
  counted,
  firstFew,
  isSamePerson,
  listed,
  parseName,
  personKey,
  type Work,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { confirm } from '../../session/menus.js';
import { Folder } from '../../storage/folder.js';
import { type Renamed, renameInGames } from '../../storage/rename.js';
import type { CliSession } from '../session.js';

export const renameLabel = 'Rename a person';

/** Everybody in the saved games by `personKey`, under their latest spelling, and whoever played last first. */
function* findPeople(): Work<{
  people: Map<string, { name: string; games: number }>;
  ids: Set<string>;
}> {
  const people = new Map<string, { name: string; games: number }>();
  const ids = new Set<string>();
  yield* new Folder().search(
    () => undefined,
    ({ id, snapshot }) => {
      ids.add(id);
      const names = snapshot.members.flatMap(({ name, strategy }) => (strategy ? [] : name));
      for (const [key, name] of new Map(names.map((name) => [personKey(name), name]))) {
        const known = people.get(key) ?? { name, games: 0 };
        people.set(key, { ...known, games: known.games + 1 });
      }
    },
  );
  return { people, ids };
}

/** `isGame` is false for the ID of a mere copy. */
function describe(
  renamed: Renamed,
  from: string,
  to: string,
  isGame: (id: string) => boolean,
): string[] {
  const [done, clashing] = [renamed.done.filter(isGame), renamed.clashing.filter(isGame)];
  const { failed } = renamed;
  const lines = [`${from} is now called ${to} in ${counted(done.length, 'saved game')}.`];
  if (clashing.length > 0)
    lines.push(
      `${counted(clashing.length, 'game')} ${clashing.length > 1 ? 'were' : 'was'} left alone, because another seat is called ${to} there: ${listed(firstFew(clashing), 'and')}.`,
    );
  if (failed.size > 0)
    lines.push(
      `Cannot change ${listed(firstFew([...failed.keys()]), 'and')}: ${listed([...new Set(failed.values())], 'and')}. Nothing is lost, and you can rename ${from} again later.`,
    );
  return lines;
}

export async function renamePerson({ ui, preferences }: CliSession): Promise<void> {
  const { people, ids } = await ui.work(findPeople());
  if (people.size === 0)
    return void (await ui.read({ lines: () => ['Nobody has a saved game yet.'] }));
  const person = await ui.choose({
    question: 'Whose name is wrong?',
    choices: [...people.values()].map((value) => ({
      label: value.name,
      description: counted(value.games, 'game'),
      value,
    })),
  });
  const from = person.name;
  const to = await ui.askText(`New name for ${from}:`, from, (text) => parseName(text));
  if (to === from) return;
  const other = isSamePerson(from, to) ? undefined : people.get(personKey(to));
  if (other) {
    const both = [person, other].map(({ name, games }) => `${name} has ${counted(games, 'game')}`);
    if (!(await confirm(ui, `${listed(both, 'and')}. Make them one person for good?`))) return;
  }
  const renamed = await ui.work(renameInGames(from, to));
  preferences.rename({ name: from, strategy: null }, to, games);
  await ui.read({ lines: () => describe(renamed, from, to, (id) => ids.has(id)) });
}
