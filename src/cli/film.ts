import { existsSync, readFileSync, statSync } from 'node:fs';
import { Failure, type LoginStep, type Snapshot } from '../engine/index.js';
import { usualPace } from '../session/options.js';
import type { Ui } from '../session/ui.js';
import { watchGame } from '../session/watch.js';
import { checkWritable } from '../storage/destinations.js';
import { causeOf } from '../storage/files.js';
import { replaceFile, targetOf } from '../storage/writer.js';
import { recordFilm } from '../terminal/film/camera.js';
import { castStart, makeCast } from '../terminal/film/cast.js';
import { makeSvg, svgStart } from '../terminal/film/svg.js';
import { warn } from '../terminal/io/exits.js';
import { showingProgress } from '../terminal/io/progress.js';
import { optionsIn, type appearanceFlags, type replayFlags } from './flags.js';
import type { Given } from './option.js';

function checkReplaceable(name: string): void {
  if (!existsSync(name)) return;
  try {
    const bytes = statSync(name).isFile() ? readFileSync(name) : undefined;
    if (bytes?.length === 0 || bytes?.indexOf(svgStart) === 0 || bytes?.indexOf(castStart) === 0)
      return;
  } catch {
    // What cannot be read is not known to be a film.
  }
  throw new Failure(`${name} is not a rollstand film, so it was left alone. Choose another file.`);
}

export async function exportFilm(
  name: string,
  game: Snapshot,
  flags: Given<typeof replayFlags & typeof appearanceFlags>,
  login?: LoginStep[],
): Promise<void> {
  checkReplaceable(name);
  checkWritable(name, 'the film');
  const options = optionsIn(flags, { pace: usualPace, animation: !flags.plain });
  const film = await showingProgress((show) =>
    recordFilm((ui) => {
      const tell: Ui['tell'] = (scene, speed) => {
        show(scene.snapshot.steps / game.steps);
        ui.tell(scene, speed);
      };
      return watchGame({ ...ui, tell }, game, { ...options, login });
    }, flags),
  );
  const title = `${game.setup.game.title}, seed ${game.setup.seed}`;
  const parts = /\.svg$/i.test(name) ? makeSvg(film, title) : makeCast(film, title);
  checkReplaceable(name);
  try {
    replaceFile(targetOf(name), parts);
  } catch (error) {
    throw new Failure(`Cannot write the film ${name}: ${causeOf(error)}.`);
  }
  warn(`Wrote ${name}, a film of ${Math.round(film.length / 1000)} seconds.`);
}
