import { counted, perSeat, tallyOf } from '../../engine/index.js';
import { fit, fitPhrase, ink, padEnd, width } from '../../render/index.js';
import type { Scene } from '../../session/ui.js';

export function drawTitle({ snapshot, view }: Scene, columns: number): string {
  const { game, settings, seed } = snapshot.setup;
  const seedLabel = fit(`Seed: ${seed}`, Math.max(18, Math.floor(columns / 2)));
  const room = columns - width(seedLabel) - 2;
  const heading = view.heading(settings, snapshot.state);
  return (
    padEnd(ink.strong(fit(width(heading) <= room ? heading : game.title, room)), room + 2) +
    seedLabel
  );
}

/** The wins so far, in a game that is part of a series. */
export function drawTally({ snapshot }: Scene, columns: number): string[] {
  const { series, wins } = snapshot.setup;
  if (!series) return [];
  const label = wins && columns > 50 ? `Series to ${counted(wins, 'win')}: ` : 'Wins: ';
  return fitPhrase(perSeat(snapshot, tallyOf(snapshot)), columns - label.length, 4).map(
    (line, row) => (row === 0 ? ink.faint(label) : ' '.repeat(label.length)) + line,
  );
}
