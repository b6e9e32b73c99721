import {
  Failure,
  type Game,
  gamesRated,
  type Given,
  isRated,
  listed,
  personKey,
  type RatedGame,
  type Work,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { type Front, unlessBack } from '../../session/front.js';
import { runPractice } from '../../session/practice.js';
import { Folder } from '../../storage/folder.js';
import { randomCode } from '../../storage/random-code.js';
import { complain } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { withFront } from '../../terminal/open.js';
import { practiceFlags } from '../flags.js';
import { printJson } from '../print.js';

type Flags = Given<typeof practiceFlags>;

const months =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const dayOf = (time: Date) => `${time.getDate()} ${months[time.getMonth()]}`;

/** Reads back only as far as that person's latest rated games. With no name, the latest person's. */
function* ratedGamesOf(game: Game, wanted: string | undefined, warn: (message: string) => void) {
  const spellings = new Map<string, string>();
  const rated: RatedGame[] = [];
  let key = wanted && personKey(wanted);
  yield* new Folder().search(warn, ({ id, snapshot }) => {
    snapshot.players.forEach(({ name, strategy }, seat) => {
      if (strategy) return;
      if (!spellings.has(personKey(name))) spellings.set(personKey(name), name);
      if (snapshot.setup.game !== game || !isRated(snapshot)) return;
      if ((key ??= personKey(name)) === personKey(name))
        rated.push({ id, day: dayOf(new Date(snapshot.setup.startedAt)), snapshot, seat });
    });
    return rated.length >= gamesRated;
  });
  return {
    player: spellings.get(key ?? '') ?? null,
    rated: rated.slice(0, gamesRated),
    names: [...spellings.values()],
  };
}

async function prepare(
  flags: Flags,
  work: <Result>(work: Work<Result>) => Promise<Result>,
  warn: (message: string) => void,
  mustExist: boolean,
) {
  const { count = 10, seed = randomCode() } = flags;
  const game = games.find(({ coach }) => coach)!;
  const { player, rated, names } = await work(ratedGamesOf(game, flags.player, warn));
  if (flags.player && !player && mustExist) {
    const others =
      names.length > 0
        ? `Choose ${listed(names.slice(0, 30))}.`
        : 'There are none yet, so leave out --player.';
    throw new Failure(`No saved game has a person called ${flags.player}. ${others}`);
  }
  const puzzles = await work((await game.coach!.load()).puzzles(rated, count, seed));
  return { game, player, seed, puzzles };
}

async function ask(
  front: Front,
  { game, player, seed, puzzles }: Awaited<ReturnType<typeof prepare>>,
) {
  front.say(
    `Practice${player ? ` for ${player}` : ''}: find the best move in ${game.title}.`,
    `Seed: ${seed}`,
    '',
  );
  await unlessBack(runPractice(front, game, puzzles));
}

/** From a menu, where a player whose games were not saved still gets positions. */
export async function practiceFromMenu(front: Front, player?: string): Promise<void> {
  await ask(
    front,
    await prepare(
      { player },
      (work) => front.work(work),
      (message) => front.warn(message),
      false,
    ),
  );
}

export async function practice(flags: Flags): Promise<void> {
  const prepared = await prepare(flags, withProgress, complain, true);
  const { player, seed, puzzles } = prepared;
  if (flags.json) printJson({ player, seed, positions: puzzles.map(({ json }) => json) });
  else await withFront((front) => ask(front, prepared));
}
