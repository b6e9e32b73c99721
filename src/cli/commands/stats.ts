import { counted, type Given, percent, type Report, sum, type Work } from '../../engine/index.js';
import { games } from '../../games/index.js';
import { ink, table } from '../../render/index.js';
import { Folder } from '../../storage/folder.js';
import { chiSquare, facesToJudge, type Stats, statsGatherer } from '../../storage/stats.js';
import { complain } from '../../terminal/io/exits.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';

function verdict({ counts, pValue }: Stats['dice']): string[] {
  if (pValue === null)
    return [`There are too few rolls to judge: ${sum(counts)}, and it takes ${facesToJudge}.`];
  const often = `fair dice are at least this uneven ${percent(pValue)} of the time`;
  return [
    `Chi-square ${chiSquare(counts).toFixed(2)} with 5 degrees of freedom, p = ${pValue.toFixed(4)}.`,
    pValue < 0.01 ? `These dice look unusual: ${often}.` : `They look fair: ${often}.`,
  ];
}

function describe({ games: finished, players, dice }: Stats, columns: number): string[] {
  const thrown = sum(dice.counts);
  const results = players.map(({ name, game, played, won, drawn }) => [
    [{ name }],
    games.find((each) => each.name === game)?.title ?? game,
    ...[played, won, drawn, played - won - drawn].map(String),
  ]);
  const faces = dice.counts.map((count, index) => [
    `${index + 1}`,
    `${count}`,
    percent(count / thrown),
  ]);
  return [
    ink.strong(`${counted(finished, 'finished game')}.`),
    ...(finished > 0
      ? table(['Player', 'Game', 'Played', 'Won', 'Drawn', 'Lost'], results, columns)
      : []),
    '',
    ink.strong('Are these dice rigged?'),
    ...(thrown > 0 ? table(['Face', 'Rolls', 'Share'], faces, columns, dice.counts) : []),
    ...verdict(dice),
  ];
}

export function* statsReport(warn: (message: string) => void): Work<Report> {
  const gatherer = statsGatherer();
  yield* new Folder().search(warn, ({ snapshot }) => gatherer.add(snapshot));
  const json = gatherer.result();
  return { json, lines: (columns) => describe(json, columns) };
}

export const stats = (flags: Given<typeof reportFlags>): Promise<void> =>
  print(statsReport(complain), flags);
