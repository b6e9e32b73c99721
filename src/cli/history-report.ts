import type { Report } from '../core/game.js';
import { canGoOn, isOver, type Play, scoreLine, summary } from '../core/play.js';
import { printable } from '../core/words.js';
import type { Work } from '../core/work.js';
import { table } from '../render/table.js';
import type { SavedGame } from '../storage/library.js';

function localTime(timestamp: string): string {
  const time = new Date(timestamp);
  const local = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

function result(play: Play): string {
  const { winner, tiebreak } = play.setup.game.rules.standing(play.state);
  if (!isOver(play)) return canGoOn(play) ? 'unfinished' : 'left';
  return winner === null
    ? 'draw'
    : `${play.players[winner].name} won${tiebreak ? ' the tiebreaker' : ''}`;
}

export function* historyReport(
  saved: Iterable<SavedGame>,
  limit: number,
  total: number,
): Work<Report> {
  const json: object[] = [];
  const rows: string[][] = [];
  for (const { id, record, play } of saved) {
    json.push({ id: printable(id), startedAt: record.startedAt, ...summary(play) });
    rows.push([
      printable(id),
      localTime(record.startedAt),
      play.setup.game.title,
      scoreLine(play),
      result(play),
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
