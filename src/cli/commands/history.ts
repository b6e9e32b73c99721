import { printable, type Work } from '../../common/index.js';
import { type Snapshot, summaryJson, titleOf } from '../../engine/index.js';
import { drawColumns, type Report } from '../../render/index.js';
import { SavedGames } from '../../storage/saved-games.js';
import { asName, gameInASentence, type Sentence } from '../../view/index.js';
import type { CommandDefinition } from '../command.js';
import type { Context } from '../context.js';
import { localTime } from '../dates.js';
import { spreadsheetFlags } from '../flags.js';
import { print } from '../print.js';
import { switchFlag, wholeFlag } from '../typed-flags.js';

const headings = 'id startedAt game seed finished seat name strategy score tiebreak won'.split(' ');

function seatRows(id: string, snapshot: Snapshot, result: ReturnType<typeof summaryJson>) {
  const { game, seed, finished, scores, tiebreak, winner } = result;
  return snapshot.players.map(({ name, strategy }, seat) => [
    ...[id, snapshot.setup.startedAt, game, seed, finished],
    ...[seat + 1, name, strategy, scores[seat]!, tiebreak?.[seat] ?? null, winner === seat + 1],
  ]);
}

function* historyReport({ home, warn }: Context, limit: number): Work<Report> {
  const json: object[] = [];
  const csvRows: ReturnType<typeof seatRows> = [];
  const rows: Sentence[][] = [];
  const oneMore = yield* new SavedGames(home).search(warn, ({ id, snapshot }) => {
    if (rows.length === limit) return true;
    const result = summaryJson(snapshot);
    json.push({ id: printable(id), startedAt: snapshot.setup.startedAt, ...result });
    csvRows.push(...seatRows(printable(id), snapshot, result));
    rows.push([
      asName(printable(id)),
      localTime(snapshot.setup.startedAt),
      titleOf(snapshot.setup),
      gameInASentence(snapshot),
    ]);
  });
  const more = oneMore ? [`These are the latest ${limit}. Add --all for the rest.`] : [];
  return {
    json,
    csv: () => [headings, ...csvRows],
    lines: (columns) =>
      rows.length === 0
        ? ['There are no saved games yet.']
        : [...drawColumns(['ID', 'Started', 'Game', 'Result'], rows, columns), ...more],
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
  ...spreadsheetFlags,
};

export const historyCommand: CommandDefinition<typeof historyFlags> = {
  description: 'list saved games, the latest first',
  example: 'history --limit 5',
  flags: historyFlags,
  run(context, flags) {
    // JSON and CSV have no line that could say that games are left out.
    const { all, json, csv, limit = all || json || csv ? Infinity : 20 } = flags;
    return print(context, historyReport(context, limit), flags);
  },
};
