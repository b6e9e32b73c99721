// Rewrites a game as if a person had always had another name.
import { withChange } from './seating/changes.js';
import { isSamePerson } from './seating/names.js';
import type { Member, Table } from './seating/table.js';
import { advance, beginGame, entriesOf, type Snapshot, snapshotsOf } from './snapshot.js';

/** The indexes of the members who had this name at any point of the game. */
export function membersCalled(
  game: Snapshot,
  name: string,
  fits: (member: Member) => boolean = () => true,
): Set<number> {
  const indexes = new Set<number>();
  // Most snapshots share their list of members with the one before, so each list is looked at once.
  for (const members of new Set(snapshotsOf(game).map(({ members }) => members)))
    for (const [index, member] of members.entries())
      if (fits(member) && isSamePerson(member.name, name)) indexes.add(index);
  return indexes;
}

/** Plays the game again with the new name. It throws if two players would then share a name. */
export function withNameReplaced(game: Snapshot, from: string, to: string): Snapshot {
  const isRenamed = (name: string, member: number) =>
    !game.members[member]!.strategy && isSamePerson(name, from);

  let table: Table = game.setup;
  for (const [member, { name }] of game.setup.members.entries())
    if (isRenamed(name, member)) table = withChange(table, { kind: 'rename', member, name: to });

  let now = beginGame({ ...game.setup, members: table.members });
  for (const entry of entriesOf(game)) {
    const hasOldName =
      (entry.kind === 'rename' && isRenamed(entry.name, entry.member)) ||
      (entry.kind === 'join' && isRenamed(entry.name, now.members.length));
    now = advance(now, hasOldName ? { ...entry, name: to } : entry);
  }
  return now;
}
