// A hint: the move and its reason on one line, and the chance on another.
import { capitalize, type Work } from '../../../common/index.js';
import {
  advance,
  fileStrategy,
  playersWithTitles,
  type Snapshot,
  soloGameOf,
} from '../../../engine/index.js';
import { cutToFit, width } from '../../../render/index.js';
import { chanceAgainst } from '../coach/chance-against.js';
import { cachedSolution, type Solution } from '../coach/solver.js';
import { hintsAllowed, hintsUsedBy, isRatedTable, whyUnrated } from '../rated.js';
import { opponentOf, type Pig, type Position, positionOf, standingWins } from '../rules.js';
import { briefReason, isClose } from './reasons.js';

/** Makes words with a name in them, and cuts the name so that their first line fits 80 columns. */
function withName(name: string, wordsWith: (name: string) => string): string {
  const [firstLine = ''] = wordsWith('').split('\n');
  return wordsWith(cutToFit(name, Math.max(4, 79 - width(firstLine))));
}

/** A game that is still open is never certain, so this never says 0% or 100%. */
function inWholePercent(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole < 1) return 'under 1%';
  return whole > 99 ? 'over 99%' : `${whole}%`;
}

function describeMove(
  position: Position,
  odds: Solution,
  opponent: string,
  hintsStillCount: boolean,
) {
  if (standingWins(position)) return 'Stand. That wins the game.';
  const here = odds(position);
  const isOnlyMove = here.stand === null;
  // A hint before the first roll is not counted, so it must not say when to stand.
  if (isOnlyMove && hintsStillCount) return 'Roll is the only move.';
  const move = isOnlyMove ? 'Roll is the only move' : capitalize(here.best);
  const verdict = `${move}${isClose(here) ? ', but it is close' : ''}.`;
  return withName(opponent, (name) => `${verdict} ${briefReason(position, odds, name)}`);
}

const hintsLeft = ['No free hints left.', 'One hint left.', 'Two hints left.', 'Three hints left.'];

/** Gives the words after a hint. The one hint too many says its cost, on a line of its own. */
function describeHintsUsed(used: number | undefined): string {
  if (used === undefined || used > hintsAllowed + 1) return '';
  if (used <= hintsAllowed) return ` ${hintsLeft[hintsAllowed - used]}`;
  return '\nFrom now on, this game does not count for your level or the ladder.';
}

/**
 * Counts the hints that the person to move will have had with this one. It gives undefined if hints
 * cannot cost them a rated game.
 */
function countHints(snapshot: Snapshot<Pig>): number | undefined {
  const { seat, total } = snapshot.state.turn;
  const reason = whyUnrated(snapshot, seat);
  const isUnratedAnyway =
    !isRatedTable(snapshot.setup) || (reason !== undefined && reason !== 'hints');
  if (snapshot.players[seat]!.strategy || isUnratedAnyway) return undefined;
  return hintsUsedBy(total > 0 ? advance(snapshot, { kind: 'hint', seat }) : snapshot, seat);
}

export function* hint(snapshot: Snapshot<Pig>, isAlwaysOn = false): Work<string> {
  const { state, players } = snapshot;
  const { seat } = state.turn;
  const position = positionOf(state);
  const names = playersWithTitles(snapshot).map(({ name }) => name);
  const solo = soloGameOf(players);
  const chanceOf =
    solo && solo.strategy !== fileStrategy && (yield* chanceAgainst(solo.strategy, state));
  const odds = yield* cachedSolution(state);

  const used = isAlwaysOn ? undefined : countHints(snapshot);
  const hintsLeftWords = describeHintsUsed(used);
  const hintsStillCount = used !== undefined && used <= hintsAllowed;
  const isComputersMove = solo !== undefined && solo.seat !== seat;
  const move = isComputersMove
    ? withName(names[seat]!, (name) => `It is ${name}'s turn.`)
    : describeMove(position, odds, names[opponentOf(state.scores, seat)]!, hintsStillCount);
  if (players.length > 2 || (standingWins(position) && !isComputersMove))
    return move + hintsLeftWords;

  const chance = inWholePercent(
    chanceOf ? chanceOf(position, !isComputersMove) : odds(position).win,
  );
  const outlook = chanceOf
    ? withName(
        names[1 - solo.seat]!,
        (name) => `Following the hints, you beat ${name} ${chance} of the time.${hintsLeftWords}`,
      )
    : withName(
        names[seat]!,
        (name) => `If both play their best, ${name} wins ${chance} of the time.${hintsLeftWords}`,
      );
  return `${move}\n${outlook}`;
}
