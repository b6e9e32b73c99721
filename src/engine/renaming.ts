// A game in which a person has always had another name.
import { isSamePerson } from './seating/names.js';
import type { Member } from './seating/table.js';
import { advance, begin, type Entry, type Snapshot, snapshotsOf } from './snapshot.js';

/** The indexes of the members who had this name at any point of the game. */
export function membersCalled(
  game: Snapshot,
  name: string,
  fits: (member: Member) => boolean = () => true,
): Set<number> {
  const lists = new Set(snapshotsOf(game).map(({ members }) => members));
  return new Set(
    [...lists].flatMap((members) =>
      members.flatMap((member, at) => (fits(member) && isSamePerson(member.name, name) ? at : [])),
    ),
  );
}

/** Throws if a change in the game would now give two players one name. */
export function withNameReplaced(game: Snapshot, from: string, to: string): Snapshot {
  const { setup, members } = game;
  const rename = (name: string, at: number) =>
    !members[at]!.strategy && isSamePerson(name, from) ? to : name;
  function renamed(entry: Entry, before: Snapshot): Entry {
    if ('joins' in entry) return { joins: rename(entry.joins, before.members.length) };
    return 'name' in entry ? { ...entry, name: rename(entry.name, entry.member) } : entry;
  }
  const atStart = setup.members.map((member, at) => ({ ...member, name: rename(member.name, at) }));
  return snapshotsOf(game)
    .slice(1)
    .reduce(
      (now, { entry }) => advance(now, renamed(entry!, now)),
      begin({ ...setup, members: atStart }),
    );
}
