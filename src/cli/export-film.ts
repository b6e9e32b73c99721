import { existsSync, readFileSync, statSync } from 'node:fs';
import { Failure } from '../common/index.js';
import type { LoginStage, Snapshot } from '../engine/index.js';
import { defaultPace } from '../session/options.js';
import type { Ui } from '../session/ui.js';
import { watchGame } from '../session/watch.js';
import { checkWritable } from '../storage/destinations.js';
import { causeOf } from '../storage/files.js';
import { followLinks, TemporaryFile } from '../storage/replace-file.js';
import { captureFilm, type Film } from '../terminal/film/capture.js';
import { castStart, makeCast } from '../terminal/film/cast.js';
import { makeSvg, svgStart } from '../terminal/film/svg.js';
import { runWork, showingProgress } from '../terminal/io/progress.js';
import type { Context } from './context.js';
import { type appearanceFlags, optionsIn, type replayFlags } from './flags.js';
import type { FlagValues } from './typed-flags.js';

function checkReplaceable(name: string): void {
  if (!existsSync(name)) return;
  try {
    const bytes = statSync(name).isFile() ? readFileSync(name) : undefined;
    if (bytes?.length === 0 || bytes?.indexOf(svgStart) === 0 || bytes?.indexOf(castStart) === 0)
      return;
  } catch {
    // A file that cannot be read may be anything, so it is refused below.
  }
  throw new Failure(`${name} is not a rollstand film, so it was left alone. Choose another file.`);
}

/** If Ctrl-C comes at any point of this, no file is left behind. */
async function writeFilm(
  { clock, exits }: Context,
  name: string,
  film: Film,
  title: string,
  show: (done: number) => void,
) {
  const draft = new TemporaryFile(followLinks(name));
  const cancelAtExit = exits.atExit(() => draft.discard());
  try {
    const make = /\.svg$/i.test(name) ? makeSvg : makeCast;
    await runWork(
      make(film, title, (text) => draft.write(text)),
      clock,
      show,
    );
    checkReplaceable(name);
    draft.putInPlace();
  } finally {
    cancelAtExit();
    draft.discard();
  }
}

/** Capturing a film takes about this share of the time, and writing it takes the rest. */
const capturingShare = 0.9;

export async function exportFilm(
  context: Context,
  name: string,
  game: Snapshot,
  flags: FlagValues<typeof replayFlags & typeof appearanceFlags>,
  login?: LoginStage[],
): Promise<void> {
  checkReplaceable(name);
  checkWritable(name, 'the film');
  const options = optionsIn(flags, { pace: defaultPace, animation: !flags.plain });
  const title = `${game.setup.game.title}, seed ${game.setup.seed}`;
  const { duration } = await showingProgress(context, async (show) => {
    const film = await captureFilm((ui) => {
      const showStep: Ui['showStep'] = (scene, speed) => {
        show((capturingShare * scene.snapshot.steps) / game.steps);
        ui.showStep(scene, speed);
      };
      return watchGame({ ...ui, showStep }, game, { ...options, login });
    }, flags);
    try {
      await writeFilm(context, name, film, title, (done) =>
        show(capturingShare + (1 - capturingShare) * done),
      );
    } catch (error) {
      throw error instanceof Failure
        ? error
        : new Failure(`Cannot write the film ${name}: ${causeOf(error)}.`);
    }
    return film;
  });
  context.warn(`Wrote ${name}, a film of ${Math.round(duration / 1000)} seconds.`);
}
