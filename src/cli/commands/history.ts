import {
  canGoOn,
  type Given,
  isOver,
  type Phrase,
  printable,
  type Report,
  scoresOf,
  type Snapshot,
  summary,
  victory,
  type Work,
} from '../../engine/index.js';
import { table } from '../../render/index.js';
import { Folder } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { historyFlags } from '../flags.js';
import { print } from '../print.js';

export function localTime(timestamp: string): string {
  const time = new Date(timestamp);
  const local = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export function resultOf(snapshot: Snapshot): Phrase {
  if (!isOver(snapshot)) return canGoOn(snapshot) ? 'unfinished' : 'left';
  const won = victory(snapshot);
  if (!won) return 'draw';
  const { name, seat, what } = won;
  return [{ name, seat, rest: ' won' }, ...(what ? [{ name: '', rest: `in${what}` }] : [])];
}

const headings = 'id startedAt game seed finished seat name strategy score tiebreak won'.split(' ');

function seatRows(id: string, snapshot: Snapshot, result: ReturnType<typeof summary>) {
  const { game, seed, finished, scores, tiebreak, winner } = result;
  return snapshot.players.map(({ name, strategy }, seat) => [
    ...[id, snapshot.setup.startedAt, game, seed, finished],
    ...[seat + 1, name, strategy, scores[seat]!, tiebreak?.[seat] ?? null, winner === seat + 1],
  ]);
}

function* historyReport(limit: number): Work<Report> {
  const json: object[] = [];
  const sheet: ReturnType<typeof seatRows> = [];
  const rows: Phrase[][] = [];
  const oneMore = yield* new Folder().search(complain, ({ id, snapshot }) => {
    if (rows.length === limit) return true;
    const result = summary(snapshot);
    json.push({ id: printable(id), startedAt: snapshot.setup.startedAt, ...result });
    sheet.push(...seatRows(printable(id), snapshot, result));
    rows.push([
      [{ name: printable(id) }],
      localTime(snapshot.setup.startedAt),
      snapshot.setup.game.title,
      scoresOf(snapshot),
      resultOf(snapshot),
    ]);
  });
  const more = oneMore ? [`These are the latest ${limit}. Add --all for the rest.`] : [];
  return {
    json,
    csv: () => [headings, ...sheet],
    lines: (columns) =>
      rows.length === 0
        ? ['There are no saved games yet.']
        : [...table(['ID', 'Started', 'Game', 'Points', 'Result'], rows, columns), ...more],
  };
}

export const history = (flags: Given<typeof historyFlags>): Promise<void> =>
  print(historyReport(flags.all ? Infinity : (flags.limit ?? 20)), flags);
