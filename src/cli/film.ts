import { existsSync, statSync } from 'node:fs';
import { Failure, type Given, type Snapshot } from '../engine/index.js';
import { usualPace } from '../session/comforts.js';
import type { Front } from '../session/front.js';
import { watchGame } from '../session/loop.js';
import { peek } from '../storage/copies.js';
import { checkWritable } from '../storage/destinations.js';
import { causeOf } from '../storage/files.js';
import { replaceFile, targetOf } from '../storage/writer.js';
import { shoot } from '../terminal/film/camera.js';
import { castStart, makeCast } from '../terminal/film/cast.js';
import { makeSvg, svgStart } from '../terminal/film/svg.js';
import { complain } from '../terminal/io/exits.js';
import { showingProgress } from '../terminal/io/progress.js';
import { comfortsIn, type appearanceFlags, type replayFlags } from './flags.js';

function checkReplaceable(name: string): void {
  if (!existsSync(name) || (statSync(name).isFile() && statSync(name).size === 0)) return;
  if ([svgStart, castStart].some((start) => peek(name).startsWith(start))) return;
  throw new Failure(`${name} is not a rollstand film, so it was left alone. Choose another file.`);
}

export async function exportFilm(
  name: string,
  game: Snapshot,
  flags: Given<typeof replayFlags & typeof appearanceFlags>,
  opening?: string[],
): Promise<void> {
  checkReplaceable(name);
  checkWritable(name, 'the film');
  const comforts = comfortsIn(flags, { pace: usualPace, animation: !flags.plain });
  const film = await showingProgress((show) =>
    shoot((front) => {
      const tell: Front['tell'] = (scene, speed) => (
        show(scene.snapshot.steps / game.steps),
        front.tell(scene, speed)
      );
      return watchGame({ ...front, tell }, game, { ...comforts, opening });
    }, flags),
  );
  const { title } = game.setup.game;
  const text = (/\.svg$/i.test(name) ? makeSvg : makeCast)(
    film,
    `${title}, seed ${game.setup.seed}`,
  );
  checkReplaceable(name);
  try {
    replaceFile(targetOf(name), text);
  } catch (error) {
    throw new Failure(`Cannot write the film ${name}: ${causeOf(error)}.`);
  }
  complain(`Wrote ${name}, a film of ${Math.round(film.length / 1000)} seconds.`);
}
