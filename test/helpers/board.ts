import xterm from '@xterm/headless';
import { startGames } from '../../src/session/session.js';
import { Back, Exit } from '../../src/session/ui.js';
import { openBoard } from '../../src/terminal/board/board.js';
import { Screen } from '../../src/terminal/io/screen.js';
import { keyDecoder } from '../../src/terminal/keys/decoder.js';
import { Keyboard } from '../../src/terminal/keys/keyboard.js';
import { loadInquirer } from '../../src/terminal/prompts/ask.js';
import { fakeClock } from './clock.js';
import { fakeSession } from './ui.js';

// An open prompt listens for signals, so each game is left when its test ends.
const open = [];
afterEach(() => open.splice(0).forEach((leave) => leave()));

/** Plays on the board in this process, on a clock that moves only when it is told to. */
export async function boardWith(setup, { columns = 80, rows = 24, ...options } = {}) {
  await loadInquirer();
  const [clock, writes, saved] = [fakeClock(), [], []];
  const keyboard = new Keyboard(clock);
  const decode = keyDecoder(clock, (keys) => keyboard.receive(keys));
  const screen = new Screen(
    (text) => writes.push(text),
    () => ({ columns: columns - 1, rows }),
  );
  const board = openBoard(screen, keyboard, clock);
  const store = (snapshot) => ({ snapshot, save: (snapshot) => saved.push(snapshot) });
  const session = fakeSession(board, setup, { store, options: { pace: 0, ...options } });
  void startGames(session, setup.dice).catch((error) => {
    if (!(error instanceof Exit || error instanceof Back)) throw error;
    saved.push(error.name);
  });
  await clock.pass(0);
  open.push(() => keyboard.receive([{ name: 'ctrl-d' }]));
  return {
    writes,
    saved,
    pass: clock.pass,
    /** The moves so far, by their first letters. */
    moves: () => saved.map((snapshot) => snapshot.entry?.move?.[0] ?? '').join(''),
    async press(keys, wait = 0) {
      decode(Buffer.from(keys));
      await clock.pass(wait);
    },
    async screen() {
      const emulator = new xterm.Terminal({
        cols: columns,
        rows,
        allowProposedApi: true,
      });
      await new Promise((resolve) => emulator.write(writes.join(''), resolve));
      const { active } = emulator.buffer;
      return Array.from({ length: rows }, (_, row) =>
        active
          .getLine(active.baseY + row)
          .translateToString()
          .trimEnd(),
      )
        .join('\n')
        .trimEnd();
    },
  };
}
