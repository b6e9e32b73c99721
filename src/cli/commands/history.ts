import {
  canGoOn,
  type Given,
  isOver,
  printable,
  type Report,
  scoreLine,
  type Snapshot,
  summary,
  victory,
  type Work,
} from '../../engine/index.js';
import { table } from '../../render/index.js';
import { latestIds, savedGames } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { historyFlags } from '../flags.js';
import { print } from '../print.js';

function localTime(timestamp: string): string {
  const time = new Date(timestamp);
  const local = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

function result(snapshot: Snapshot): string {
  if (!isOver(snapshot)) return canGoOn(snapshot) ? 'unfinished' : 'left';
  const won = victory(snapshot);
  return won ? `${won.name} won${won.what}` : 'draw';
}

function* historyReport(limit: number): Work<Report> {
  const ids = latestIds();
  const total = ids.length;
  const json: object[] = [];
  const rows: string[][] = [];
  for (const { id, snapshot } of savedGames(ids, complain)) {
    json.push({ id: printable(id), startedAt: snapshot.setup.startedAt, ...summary(snapshot) });
    rows.push([
      printable(id),
      localTime(snapshot.setup.startedAt),
      snapshot.setup.game.title,
      scoreLine(snapshot),
      result(snapshot),
    ]);
    if (rows.length === limit) break;
    yield rows.length / Math.min(limit, total);
  }
  const more =
    rows.length === limit && total > limit
      ? [`These are the latest ${limit}. Add --all for the rest.`]
      : [];
  return {
    json,
    lines: (columns) =>
      rows.length === 0
        ? ['There are no saved games yet.']
        : [...table(['ID', 'Started', 'Game', 'Points', 'Result'], rows, columns), ...more],
  };
}

export const history = (flags: Given<typeof historyFlags>): Promise<void> =>
  print(historyReport(flags.all ? Infinity : (flags.limit ?? 20)), flags);
