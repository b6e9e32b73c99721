import { advance, begin, type GameRecord, type Play, playOut } from '../core/play.js';
import type { Front } from './front.js';
import { newsOf } from './news.js';

/** Plays a record back, after any `opening` lines, and returns the game where the record ends. */
export async function watch(
  front: Front,
  record: GameRecord,
  pace: number,
  opening: readonly string[] = [],
): Promise<Play> {
  const { setup, entries } = record;
  let play = begin(setup);
  // The number of entries played. It counts up through the opening lines from below 0.
  let at = -opening.length;
  let told = at - 1;
  let paused = false;
  let hurry = false;

  for (;;) {
    const entry = entries[at - 1];
    const isStep = entry !== undefined && 'move' in entry;
    if (at > told) {
      told = at;
      if (at < 0) front.say(opening.at(at) ?? '');
      else if (at === 0) front.open(play);
      else if (isStep) front.tell(play);
      else if (entry && 'name' in entry)
        front.say(`Player ${entry.seat + 1} is now called ${entry.name}.`);
    }
    const moment = isStep && newsOf(play)?.moment !== undefined;
    const atEnd = at === entries.length;
    if (atEnd && !paused && !moment) return play;

    const seconds = paused ? Infinity : hurry ? 0 : moment ? 1.5 * pace : pace;
    const action = await front.wait(
      { play, moment, watching: { paused, opening: at < 0 } },
      seconds,
    );
    if (action === 'pause') paused = !paused;
    if (action === 'finish') [paused, hurry] = [false, true];
    if (action === 'forward' || action === 'back') paused = true;

    if (action === 'back' && at > 0) {
      play = playOut({ ...record, entries: entries.slice(0, --at) });
    } else if (action === undefined && atEnd) {
      return play;
    } else if (action === undefined || (action === 'forward' && !atEnd)) {
      const next = entries[at++];
      if (next) play = advance(play, next);
    }
  }
}
