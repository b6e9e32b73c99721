import { printable, type Work } from '../../common/index.js';
import {
  canGoOn,
  isOver,
  knownAs,
  resultOf,
  type Snapshot,
  summary,
  titleOf,
} from '../../engine/index.js';
import { drawColumns, type Report } from '../../render/index.js';
import { Folder } from '../../storage/saved-games.js';
import { asName, perSeat, type Sentence, sentence, who, withCommas } from '../../view/index.js';
import type { Definition } from '../command.js';
import type { Context } from '../context.js';
import { sheetFlags } from '../flags.js';
import { print } from '../print.js';
import { switchFlag, wholeFlag } from '../typed-flags.js';

export function localTime(timestamp: string): string {
  const time = new Date(timestamp);
  const local = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export const pointsOf = (snapshot: Snapshot): Sentence =>
  withCommas(perSeat(knownAs(snapshot), resultOf(snapshot).scores));

export function outcomeOf(snapshot: Snapshot): Sentence {
  if (!isOver(snapshot)) return canGoOn(snapshot) ? 'unfinished' : 'left';
  const { winner, tiebreak } = resultOf(snapshot);
  if (winner === null) return 'draw';
  const won = sentence`${who({ players: knownAs(snapshot) }, winner)} won`;
  return tiebreak ? withCommas([won, 'in the tiebreaker']) : won;
}

const headings = 'id startedAt game seed finished seat name strategy score tiebreak won'.split(' ');

function seatRows(id: string, snapshot: Snapshot, result: ReturnType<typeof summary>) {
  const { game, seed, finished, scores, tiebreak, winner } = result;
  return snapshot.players.map(({ name, strategy }, seat) => [
    ...[id, snapshot.setup.startedAt, game, seed, finished],
    ...[seat + 1, name, strategy, scores[seat]!, tiebreak?.[seat] ?? null, winner === seat + 1],
  ]);
}

function* historyReport({ home, warn }: Context, limit: number): Work<Report> {
  const json: object[] = [];
  const sheet: ReturnType<typeof seatRows> = [];
  const rows: Sentence[][] = [];
  const oneMore = yield* new Folder(home).search(warn, ({ id, snapshot }) => {
    if (rows.length === limit) return true;
    const result = summary(snapshot);
    json.push({ id: printable(id), startedAt: snapshot.setup.startedAt, ...result });
    sheet.push(...seatRows(printable(id), snapshot, result));
    rows.push([
      asName(printable(id)),
      localTime(snapshot.setup.startedAt),
      titleOf(snapshot.setup),
      pointsOf(snapshot),
      outcomeOf(snapshot),
    ]);
  });
  const more = oneMore ? [`These are the latest ${limit}. Add --all for the rest.`] : [];
  return {
    json,
    csv: () => [headings, ...sheet],
    lines: (columns) =>
      rows.length === 0
        ? ['There are no saved games yet.']
        : [...drawColumns(['ID', 'Started', 'Game', 'Points', 'Result'], rows, columns), ...more],
  };
}

const historyFlags = {
  limit: wholeFlag(
    '--limit <n>',
    'how many games to list (default: 20, or all as JSON or CSV)',
    1,
    1e9,
  ),
  all: switchFlag('--all', 'list every game').conflicts('limit'),
  ...sheetFlags,
};

export const historyCommand: Definition<typeof historyFlags> = {
  description: 'list saved games, the latest first',
  example: 'history --limit 5',
  flags: historyFlags,
  run(context, flags) {
    // JSON and CSV have no line that could say that games are left out.
    const { all, json, csv, limit = all || json || csv ? Infinity : 20 } = flags;
    return print(context, historyReport(context, limit), flags);
  },
};
