import type { Game } from '../../engine/index.js';
import { unlessBack } from '../../session/front.js';
import { inFile } from '../../storage/destinations.js';
import { withFront } from '../../terminal/open.js';
import type { PlayFlags } from '../flags.js';
import { mainMenu } from '../menu/main-menu.js';
import { openSitting, type Sitting } from '../sitting.js';
import { namesEverybody, tableToPlay } from '../table.js';

/** Does `first`, if given. At a terminal, everything leads to the main menu. */
export const sitDown = (
  flags: PlayFlags,
  first?: (sitting: Sitting) => Promise<void>,
): Promise<void> =>
  withFront(async (front) => {
    const sitting = openSitting(front, flags);
    if (first) await unlessBack(first(sitting));
    if (front.interactive) await mainMenu(sitting);
  });

export function play(game: Game, flags: PlayFlags): Promise<void> {
  const table = tableToPlay(game, flags);
  const file = flags.record === undefined ? undefined : inFile(flags.record);
  return sitDown(flags, (sitting) =>
    sitting.front.interactive && !flags.yes && !namesEverybody(table, flags)
      ? sitting.setUp(game, flags, file)
      : sitting.play(table, file),
  );
}
