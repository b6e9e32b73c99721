// The part of the board above the felt, which says where everybody stands.
import {
  isOver,
  opponentTitle,
  resultOf,
  type Seat,
  type Snapshot,
  soloGameOf,
  tallyOf,
  turnOf,
} from '../../engine/index.js';
import { laneForms, scorecardForms, type ScoresForm, type SeatLabel } from '../../render/index.js';
import type { Scene } from '../../session/scene.js';
import { otherNamesIn, type RaceView } from '../../view/index.js';
import { handAt, interpolate } from './motion.js';

function remarkOn(snapshot: Snapshot, seat: Seat): string | undefined {
  const { name, strategy, standsInFor } = snapshot.players[seat]!;
  if (standsInFor) return `for ${standsInFor}`;
  // Somebody who plays one computer should see which.
  if (name === 'Computer' && strategy && soloGameOf(snapshot.players))
    return opponentTitle(snapshot.setup.game, strategy);
}

function labelsOf(snapshot: Snapshot, hasPointer: boolean): SeatLabel[] {
  const tally = snapshot.setup.series ? tallyOf(snapshot) : [];
  return snapshot.players.map(({ name, standsInFor }, seat) => ({
    seat,
    name,
    otherNames: otherNamesIn(snapshot.players, seat),
    remark: remarkOn(snapshot, seat),
    wins: standsInFor ? 0 : (tally[seat] ?? 0),
    isNext: hasPointer && seat === turnOf(snapshot),
  }));
}

function lanesOf(
  snapshot: Snapshot,
  view: RaceView,
  labels: readonly SeatLabel[],
  counted: number,
) {
  const winner = isOver(snapshot) ? resultOf(snapshot).winner : null;
  return labels.map((label, seat) => {
    const lane = view.lane(snapshot, seat);
    const old = view.lane(snapshot.lastStep?.before ?? snapshot, seat);
    return {
      ...lane,
      ...label,
      score: interpolate(old.score, lane.score, counted),
      hand: handAt(old.hand ?? 0, lane.hand ?? 0, counted),
      showsThrows: seat === winner,
    };
  });
}

/**
 * Gives the ways to show the scores, from the largest to the smallest. `counted` is how far the
 * numbers have counted since the last step, from 0 to 1.
 */
export function scoreForms(
  { snapshot, view }: Scene,
  columns: number,
  { counted = 1, hasPointer = true } = {},
): ScoresForm[] {
  const labels = labelsOf(snapshot, hasPointer);
  switch (view.kind) {
    case 'race':
      return laneForms(lanesOf(snapshot, view, labels, counted), columns);
    case 'rounds':
      return scorecardForms(view.scorecard(snapshot), labels, columns);
  }
}
