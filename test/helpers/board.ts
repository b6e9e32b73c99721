import { range } from '../../src/common/index.js';
import { startGames } from '../../src/session/session.js';
import { Back, Exit } from '../../src/session/ui.js';
import { openBoard } from '../../src/terminal/board/board.js';
import { Screen } from '../../src/terminal/io/screen.js';
import { keyDecoder } from '../../src/terminal/keys/decoder.js';
import { Keyboard } from '../../src/terminal/keys/keyboard.js';
import { loadInquirer } from '../../src/terminal/prompts/ask.js';
import { fakeClock } from './clock.js';
import { linesOn, newEmulator, pointedOn, show, textOn } from './emulator.js';
import { fakeSession } from './ui.js';

// An open prompt listens for signals, so each game is left when its test ends.
const open = [];
afterEach(() => open.splice(0).forEach((leave) => leave()));

/** Plays on the board in this process, on a clock that moves only when it is told to. */
export async function boardWith(setup, { columns = 80, rows = 24, ...options } = {}) {
  await loadInquirer();
  const [clock, writes, saved] = [fakeClock(), [], []];
  const emulator = newEmulator(columns, rows);
  // As on a real terminal, nothing wraps.
  let unread = '\x1b[?1049h\x1b[?7l';
  /** The emulator, once it has taken in all that was written. */
  async function caughtUp() {
    await show(emulator, unread);
    unread = '';
    return emulator;
  }
  const keyboard = new Keyboard(clock);
  const decode = keyDecoder(clock, (keys) => keyboard.receive(keys));
  function write(text) {
    writes.push(text);
    unread += text;
  }
  const screen = new Screen(write, () => ({ columns: emulator.cols - 1, rows: emulator.rows }));
  const board = openBoard(screen, keyboard, clock);
  const openRecord = () => (snapshot) => saved.push(snapshot);
  const session = fakeSession(board, setup, { openRecord, options: { pace: 0, ...options } });
  void startGames(session, setup.dice).catch((error) => {
    if (!(error instanceof Exit || error instanceof Back)) throw error;
    saved.push(error.name);
  });
  await clock.pass(0);
  open.push(() => keyboard.receive([{ name: 'ctrl-d' }]));
  async function press(keys, wait = 0) {
    decode(Buffer.from(keys));
    await clock.pass(wait);
  }
  /** The label of the menu's item that has the pointer. */
  const pointed = async () => pointedOn(await caughtUp(), '❯').split('  ')[0];
  /** The labels of the open menu, from the pointer on. The pointer goes round, and ends where it was. */
  async function labels() {
    const seen = [];
    for (let label; !seen.includes((label = await pointed())); await press('\x1b[B'))
      seen.push(label);
    return seen;
  }
  return {
    writes,
    saved,
    pass: clock.pass,
    hasEnded: () => typeof saved.at(-1) === 'string',
    /** The moves so far, by their first letters. */
    moves: () => saved.map((snapshot) => snapshot.entry?.move?.[0] ?? '').join(''),
    press,
    screen: async () => textOn(await caughtUp()),
    pointed,
    labels,
    async pick(label) {
      const all = await labels();
      expect(all).toContain(label);
      await press(`${'\x1b[B'.repeat(all.indexOf(label))}\r`, 50);
    },
    /** Each row, with how every cell in it looks. */
    cells: async () =>
      linesOn(await caughtUp()).map((line) =>
        range(emulator.cols)
          .map((column) => lookOf(line.getCell(column)))
          .join(''),
      ),
    warn: board.warn,
    /** What the program does on a signal, after the terminal has done `harm`. */
    async redrawAfter(harm) {
      await caughtUp();
      harm(emulator, (text) => (unread += text));
      screen.redraw();
      await clock.pass(0);
    },
  };
}

function lookOf(cell) {
  const character = cell.getChars() || ' ';
  const ink = character === ' ' ? [] : [cell.getFgColor(), cell.isBold(), cell.isDim()];
  return `${character}${[cell.getBgColor(), cell.isInverse(), ...ink]};`;
}
