// Rename a person, which is reached from Statistics.
import { counted, firstFew, listed, sum } from '../../common/index.js';
import { isSamePerson, parseName } from '../../engine/index.js';
import { games } from '../../games/index.js';
import type { Person } from '../../progress/statistics.js';
import { messagePage, singlePage } from '../../render/index.js';
import { confirm } from '../../session/shared-questions.js';
import {
  type NameClash,
  type RenameOutcome,
  renameInGames,
} from '../../storage/rename-in-records.js';
import type { CliSession } from '../open-session.js';

export const renameLabel = 'Rename a person';

const describePlayed = ({ games }: Person) =>
  counted(sum(games.map(({ figures }) => figures.played)), 'finished game');

function headlineOf({ renamed, clashes, failures }: RenameOutcome, from: string, to: string) {
  const total = renamed + clashes.size + failures.size;
  if (renamed === 0) return { label: 'Nothing has changed', words: `${from} keeps that name.` };
  if (renamed === total) return { label: 'Done', words: `${from} is now called ${to}.` };
  return {
    label: 'Partly done',
    words: `${from} is now called ${to} in ${renamed} of ${counted(total, 'game')}.`,
  };
}

function describeNotRenamed({ clashes, failures }: RenameOutcome, from: string, to: string) {
  const idsOf = (ids: string[]) =>
    `${ids.length > 1 ? 'games' : 'game'} ${listed(firstFew(ids), 'and')}`;
  const reasons: Record<NameClash, string> = {
    'new name taken': `another seat is called ${to} there`,
    'old name shared': `two seats are called ${from} there`,
  };
  const lines = [];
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

/** Gives the new name, if any game was changed. The pointer starts on the person who is `shown`. */
export async function renamePerson(
  { context, ui, preferences, saveAll }: CliSession,
  people: readonly Person[],
  shown?: Person,
): Promise<string | undefined> {
  async function tell(label: string, sentences: string[]) {
    await ui.showPages(singlePage(messagePage(renameLabel, label, sentences)));
  }
  if (people.length === 0) {
    await tell('Nobody yet', ['Nobody has a saved game yet.']);
    return undefined;
  }
  const person = await ui.choose({
    question: 'Whose name is wrong?',
    initial: shown && people.indexOf(shown),
    choices: people.map((value) => ({
      label: value.name,
      description: describePlayed(value),
      value,
    })),
  });
  const from = person.name;
  const to = await ui.askText(`New name for ${from}:`, from, (text) => parseName(text));
  if (to === from) return undefined;
  const other = people.find((each) => each !== person && isSamePerson(each.name, to));
  if (other) {
    const both = [person, other].map((each) => `${each.name} has ${describePlayed(each)}`);
    if (!(await confirm(ui, `${listed(both, 'and')}. Make them one person for good?`)))
      return undefined;
  }
  saveAll();
  const outcome = await ui.work(renameInGames(context.home, from, to));
  if (outcome.renamed > 0) preferences.rename({ name: from, strategy: null }, to, games);
  const { label, words } = headlineOf(outcome, from, to);
  await tell(label, [words, ...describeNotRenamed(outcome, from, to)]);
  return outcome.renamed > 0 ? to : undefined;
}
