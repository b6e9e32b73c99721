import { range, withSign } from '../../common/index.js';
import { isOver, type Snapshot } from '../../engine/index.js';
import { bold, drawColumns, shortName, type Size, type Styled } from '../../render/index.js';
import { goodNewsOf, resultLines, type Scene } from '../../session/scene.js';
import { plainText, type ScorecardPart, scoresOf, sentence } from '../../view/index.js';
import { drawGameOver } from './game-over-board.js';

/** Gives a scorecard as text, with a row for each round that has begun. */
function listRounds({ players }: Snapshot, parts: readonly ScorecardPart[]): Styled[] {
  const headings = [
    '',
    ...players.flatMap((_, seat) => [shortName(players, seat, 12), 'Points', 'Total']),
  ];
  const rows = parts.flatMap(({ title, rows }) =>
    range(Math.max(...rows.map(({ throws }) => throws.length))).map((round) => [
      `${title} ${round + 1}`,
      ...rows.flatMap(({ throws, hasStopped }) => {
        const thrown = throws[round];
        if (!thrown) return [hasStopped ? 'stopped' : '', '', ''];
        return [thrown.faces.join(' and '), withSign(thrown.points), `${thrown.total}`];
      }),
    ]),
  );
  return rows.length > 0 ? drawColumns(headings, rows, Infinity) : [];
}

/** Gives the lines that a game leaves in the shell: its seed, and its result or where it stood. */
export function drawSummary(scene: Scene, { columns, rows }: Size): Styled[] {
  const { snapshot, view, watching } = scene;
  const { settings, seed } = snapshot.setup;
  // A demo's or a replay's command ends with its game, so the banner is seen only if printed.
  if (watching && !watching.canLeave && isOver(snapshot))
    return drawGameOver(scene, { columns, rows: rows - 2 });
  return [
    `${view.heading(settings)}: ${plainText(scoresOf(snapshot))}.`,
    `Seed: ${seed}`,
    ...(view.kind === 'rounds' ? listRounds(snapshot, view.scorecard(snapshot)) : []),
    ...(isOver(snapshot)
      ? [...resultLines(scene), ...goodNewsOf(scene)].map(bold)
      : [sentence`Unfinished. ${view.situation(snapshot)}`]),
  ];
}
