// A hint: the move and its reason on one line, and the chance on another.
import type { Work } from '../../../common/index.js';
import { advance, fromFile, knownAs, type Snapshot, soloAt } from '../../../engine/index.js';
import { fit, width } from '../../../render/index.js';
import { prospectsAgainst } from '../coach/chance-against.js';
import { type Solution, solved } from '../coach/solver.js';
import { hintsAllowed, hintsUsedBy, isRatedTable, obstacleFor } from '../rated.js';
import { opponentOf, type Pig, type Position, positionOf, standingWins } from '../rules.js';
import { briefReason, capital, isClose } from './reasons.js';

/** Each line fits a window of 80 columns, with the name in it cut as far as it takes. */
const withName = (name: string, line: (name: string) => string): string =>
  line(fit(name, Math.max(4, 79 - width(line('')))));

/** A game that is still open is never certain. */
function inWholePercent(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole < 1) return 'under 1%';
  return whole > 99 ? 'over 99%' : `${whole}%`;
}

function describeMove(position: Position, odds: Solution, rival: string, isRationed: boolean) {
  if (standingWins(position)) return 'Stand. That wins the game.';
  const here = odds(position);
  const isOnlyMove = here.stand === null;
  // This hint is free, so it must not give the whole turn away.
  if (isOnlyMove && isRationed) return 'Roll is the only move.';
  const move = isOnlyMove ? 'Roll is the only move' : capital(here.best);
  const verdict = `${move}${isClose(here) ? ', but it is close' : ''}.`;
  return withName(rival, (name) => `${verdict} ${briefReason(position, odds, name)}`);
}

const hintsLeft = ['No free hints left.', 'One hint left.', 'Two hints left.', 'Three hints left.'];

/** Undefined unless hints could cost the person to move a rated game. This one is counted if it is for a choice. */
function countHints(snapshot: Snapshot<Pig>): number | undefined {
  const { seat, total } = snapshot.state.turn;
  const obstacle = obstacleFor(snapshot, seat) ?? 'hints';
  if (snapshot.players[seat]!.strategy || !isRatedTable(snapshot.setup) || obstacle !== 'hints')
    return undefined;
  return hintsUsedBy(total > 0 ? advance(snapshot, { kind: 'hint', seat }) : snapshot, seat);
}

export function* hint(snapshot: Snapshot<Pig>, isWatching = false): Work<string> {
  const { state, players } = snapshot;
  const { seat } = state.turn;
  const position = positionOf(state);
  const names = knownAs(snapshot).map(({ name }) => name);
  const solo = soloAt(players);
  const prospects =
    solo && solo.strategy !== fromFile && (yield* prospectsAgainst(solo.strategy, state));
  const odds = yield* solved(state);

  const used = isWatching ? undefined : countHints(snapshot);
  const ration =
    used === undefined ? '' : ` ${hintsLeft[hintsAllowed - used] ?? 'Now a practice game.'}`;
  const isRationed = used !== undefined && used <= hintsAllowed;
  const isComputers = solo !== undefined && solo.seat !== seat;
  const move = isComputers
    ? withName(names[seat]!, (name) => `It is ${name}'s turn.`)
    : describeMove(position, odds, names[opponentOf(state.scores, seat)]!, isRationed);
  if (players.length > 2 || (standingWins(position) && !isComputers)) return move + ration;

  const chance = inWholePercent(prospects ? prospects(position, !isComputers) : odds(position).win);
  const outlook = prospects
    ? withName(
        names[1 - solo.seat]!,
        (name) => `Following the hints, you beat ${name} ${chance} of the time.${ration}`,
      )
    : withName(
        names[seat]!,
        (name) => `If both play their best, ${name} wins ${chance} of the time.${ration}`,
      );
  return `${move}\n${outlook}`;
}
