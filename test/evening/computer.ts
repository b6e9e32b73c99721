// The family's computer. It runs the whole program through `main`, on a clock that jumps.
import { GameDisplay } from '../../src/terminal/board/game-display.js';
import { fakeClock } from '../helpers/clock.js';
import { newEmulator, show, textOn } from '../helpers/emulator.js';
import { environment, wordsOf } from '../helpers/program.js';
import { key } from '../helpers/screen.js';
import { startProgram } from '../helpers/system.js';

const window = { columns: 80, rows: 30 };
const eveningStart = Date.parse('2026-12-25T18:00:00Z');
const showScene = GameDisplay.prototype.show;

export class Computer {
  clock = fakeClock();
  runs = 0;
  screen = '';
  /** The game that is on the board, if any is. */
  game;
  isRunning = false;

  /** `onGame` is called with every position that the board shows. */
  constructor(name, onGame) {
    this.name = name;
    const shown = (scene) => (this.game = scene?.snapshot) && onGame(this.game);
    jest.spyOn(GameDisplay.prototype, 'show').mockImplementation(function (scene) {
      shown(scene);
      showScene.call(this, scene);
    });
  }

  async start(args) {
    const { now, after } = this.clock;
    this.emulator = newEmulator(window.columns, window.rows);
    this.unread = '';
    const { system, ended } = startProgram({
      args: wordsOf(`${args} --pace 0`),
      env: environment(),
      randomSeed: `${this.name} ${this.runs++}`,
      window,
      clock: {
        now,
        after,
        every: () => () => undefined,
        date: () => new Date(eveningStart + now()),
      },
      onOutput: (_, text) => (this.unread += text.replaceAll('\n', '\r\n')),
    });
    this.stdin = system.stdin;
    this.isRunning = true;
    ended.catch((error) => (this.crash = error)).finally(() => (this.isRunning = false));
    await this.waitForQuiet();
  }

  /** Lets time pass until nothing more is written, which is also when the keys play again. */
  async waitForQuiet() {
    for (let written = -1; written < this.unread.length; await this.clock.pass(1100))
      written = this.unread.length;
    await show(this.emulator, this.unread);
    this.unread = '';
    this.screen = textOn(this.emulator);
    if (this.crash) throw this.crash;
  }

  async press(keys) {
    this.stdin.write(keys);
    await this.waitForQuiet();
  }

  shows(text) {
    return this.screen.includes(text);
  }

  /** The items of the open menu, each as its label and its description. */
  menu() {
    const lines = this.screen.split('\n');
    let top = lines.findLastIndex((line) => line.startsWith('❯ '));
    while (lines[top - 1]?.startsWith('  ')) top--;
    const items =
      lines
        .slice(top)
        .join('\n')
        .match(/^[❯ ] \S.*(\n {3}.*)*/gm) ?? [];
    return items.map((item) => {
      const [label, ...rest] = item.slice(2).split(/\s{2,}/);
      return { label, description: rest.join(' '), hasPointer: item.startsWith('❯') };
    });
  }

  async pickNumber(index) {
    const steps = index - this.menu().findIndex(({ hasPointer }) => hasPointer);
    await this.press((steps < 0 ? key.up : key.down).repeat(Math.abs(steps)) + key.enter);
  }

  async pick(label) {
    const index = this.menu().findIndex((item) => item.label === label);
    if (index < 0) throw new Error(`The menu has no ${label}.`);
    await this.pickNumber(index);
  }
}
