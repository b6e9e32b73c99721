import type { Game } from '../../engine/index.js';
import { unlessBack } from '../../session/front.js';
import { inFile } from '../../storage/destinations.js';
import { withFront } from '../../terminal/open.js';
import type { PlayFlags } from '../flags.js';
import { type Lobby, openLobby } from '../lobby.js';
import { mainMenu } from '../menu/main-menu.js';
import { namesEverybody, tableToPlay } from '../table.js';

/** Does `first`, if given. At a terminal, everything leads to the main menu. */
export const sitDown = (flags: PlayFlags, first?: (lobby: Lobby) => Promise<void>): Promise<void> =>
  withFront(async (front) => {
    const lobby = openLobby(front, flags);
    if (first) await unlessBack(first(lobby));
    if (front.interactive) await mainMenu(lobby);
  });

export function play(game: Game, flags: PlayFlags): Promise<void> {
  const table = tableToPlay(game, flags);
  const file = flags.record === undefined ? undefined : inFile(flags.record);
  return sitDown(flags, (lobby) =>
    lobby.front.interactive && !flags.yes && !namesEverybody(table, flags)
      ? lobby.setUp(game, flags, file)
      : lobby.play(table, file),
  );
}
