// The main menu's line for the next game on the ladder.
import { withChange } from '../../engine/index.js';
import { gameNamed } from '../../games/index.js';
import { pig } from '../../games/pig/index.js';
import type { NextRung } from '../../progress/ladder.js';
import { startGames } from '../../session/session.js';
import type { Choice } from '../../session/ui.js';
import { asName, sentence } from '../../view/index.js';
import type { CliSession } from '../open-session.js';
import { rememberedOptions } from '../open-setup.js';
import { plainTableWith } from '../table-from-flags.js';

export function nextRungChoice(
  session: CliSession,
  { name, opponent }: NextRung,
): Choice<() => Promise<void>> {
  function start() {
    const game = gameNamed(pig.name);
    const strategy = opponent.name;
    session.table = withChange(plainTableWith(game, [name]), { kind: 'set-opponent', strategy });
    // With hints on, the game would not count for the ladder.
    session.options = { ...rememberedOptions(session, game), hints: false };
    session.rememberOpponent(strategy);
    return startGames(session);
  }
  return {
    label: `Play ${opponent.title}`,
    description: sentence`Next on ${asName(name)}'s ladder`,
    value: start,
  };
}
