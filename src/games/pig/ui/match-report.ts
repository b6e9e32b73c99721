import { asPartOf, counted, percent, printable, type Work } from '../../../common/index.js';
import { isStrategyFile } from '../../../engine/index.js';
import {
  appearance,
  bold,
  drawColumns,
  type Report,
  type Styled,
  widest,
} from '../../../render/index.js';
import { asName } from '../../../view/index.js';
import { match, type MatchResult, ranking } from '../coach/match.js';
import { type Plan, planOf } from '../coach/plan.js';
import type { PigSettings } from '../rules.js';
import { describeSettings } from '../settings.js';
import { loadStrategy } from '../strategies.js';

export interface Entrants {
  /** An entrant with no plan is a built-in strategy. */
  readonly entrants: { name: string; plan?: Plan }[];
  readonly disqualified: { name: string; reason: string }[];
}

/** A screen reader gets the head-to-head grid for this many strategies at most. */
const mostReadAloud = 6;

/** If all the files are in one folder, that is left out, because it would crowd out their names. */
function withoutFolder(names: readonly string[]): string[] {
  const folders = new Set(names.filter(isStrategyFile).map((name) => name.replace(/[^\\/]*$/, '')));
  const [folder = ''] = folders;
  return names.map((name) =>
    folders.size === 1 && isStrategyFile(name) ? name.slice(folder.length) : name,
  );
}

function describeGrid(
  names: readonly string[],
  order: readonly number[],
  { first }: MatchResult,
  columns: number,
): Styled[] {
  const title = "The starter's chance of beating each opponent";
  const chances = (a: number, digits: number) => order.map((b) => percent(first[a]![b]!, digits));
  if (appearance.plain && order.length <= mostReadAloud)
    return [
      `${title}:`,
      ...drawColumns(
        ['Starter', ...order.map((b) => names[b]!)],
        order.map((a) => [names[a]!, ...chances(a, 2)]),
        columns,
      ),
    ];
  // A number, the start of a name and the gaps take 13 columns, and each opponent takes one.
  const columnsNeeded = (digits: number) =>
    13 +
    order.reduce(
      (cells, a) => cells + 2 + widest(order.map((b) => percent(first[b]![a]!, digits))),
      0,
    );
  const digits = [2, 1, 0].find((digits) => columnsNeeded(digits) <= columns);
  if (appearance.plain || digits === undefined)
    return [
      `The head-to-head grid needs ${appearance.plain ? `at most ${mostReadAloud} strategies` : `a window of ${columnsNeeded(0) + 1} columns`}.`,
      'To see it, name fewer strategies, or add --json and read "first".',
    ];
  const rows = order.map((a, row) => [`${row + 1}`, asName(names[a]!), ...chances(a, digits)]);
  return [
    `${title}, by number:`,
    ...drawColumns(['No.', 'Starter', ...order.map((_, row) => `${row + 1}`)], rows, columns),
  ];
}

function describeMatch(
  fullNames: readonly string[],
  result: MatchResult,
  columns: number,
): Styled[] {
  const names = withoutFolder(fullNames);
  const ranked = ranking(result, names);
  const { overall } = result;
  const rows = ranked.map(({ index, rank }) => [
    `${rank}`,
    asName(names[index]!),
    percent(overall[index]!, 2),
  ]);
  const isOutranked = ranked.some(({ index, rank }) => names[index] === 'optimal' && rank > 1);
  return [
    'Overall is the mean chance of winning, over both seats, against all the others.',
    '',
    ...drawColumns(
      ['Rank', 'Strategy', 'Overall'],
      rows,
      columns,
      ranked.map(({ index }) => overall[index]!),
    ),
    ...(isOutranked
      ? [
          '',
          'Head to head, nothing beats optimal. Others can rank higher by doing more',
          'against the weak, because optimal always expects a perfect opponent.',
        ]
      : []),
    '',
    ...describeGrid(
      names,
      ranked.map(({ index }) => index),
      result,
      columns,
    ),
  ];
}

export function* matchReport(
  { entrants, disqualified }: Entrants,
  settings: PigSettings,
): Work<Report> {
  const plans: Plan[] = [];
  for (const { name, plan } of entrants)
    plans.push(
      plan ??
        (yield* asPartOf(
          planOf(yield* loadStrategy(name, settings), settings),
          plans.length,
          2 * entrants.length,
        )),
    );
  const names = entrants.map(({ name }) => printable(name));
  const result = yield* asPartOf(match(plans, settings), 1, 2);
  return {
    json: { goal: settings.goal, strategies: names, ...result, disqualified },
    csv: () => [
      ['rank', 'strategy', 'overall'],
      ...ranking(result, names).map(({ index, rank }) => [
        rank,
        names[index]!,
        result.overall[index]!,
      ]),
    ],
    lines: (columns) => [
      bold(`${describeSettings(settings)}: exact chances, with no simulation`),
      ...describeMatch(names, result, columns),
    ],
    failure:
      disqualified.length > 0
        ? `Disqualified: ${counted(disqualified.length, 'file')}, for the reasons above.`
        : undefined,
  };
}
