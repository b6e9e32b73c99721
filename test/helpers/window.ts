// The whole program at a terminal, inside this process. terminal.ts has a real one, for signals and shells.
import { settle } from './clock.js';
import { environment, nextRandomSeed, wordsOf } from './program.js';
import { key, openScreen } from './screen.js';
import { noteAppearance, startProgram } from './system.js';

const open = [];
const restoreAppearance = noteAppearance();
afterEach(async () => {
  // An open prompt listens to the real process, so each program is made to close its prompt.
  for (const system of open.splice(0)) {
    system.stop();
    system.stdin.write(key.ctrlD);
  }
  await settle();
  restoreAppearance();
});

/** `today` stops the calendar, for a screen that shows a date. */
export function openWindow(args, { columns = 80, rows = 24, env, today } = {}) {
  const screen = openScreen({ columns, rows }, (keys) => system.stdin.write(keys));
  const { system, ended } = startProgram({
    args: wordsOf(args),
    env: environment(env),
    randomSeed: nextRandomSeed(),
    window: { columns, rows },
    date: () => new Date(today ?? Date.now()),
    onOutput: (_, text) => screen.receive(text.replaceAll('\n', '\r\n')),
  });
  open.push(system);
  void ended.then((status) => screen.receive(`[exit ${status}]`));

  /** Keys that play have to rest after a turn or a game. The program's clock skips that time. */
  function afterSilence(keys, expected) {
    system.skip(1000);
    return screen.answer(keys, expected);
  }
  return {
    ...screen,
    afterSilence,
    skip: system.skip,
    signal: system.signals.send,
    async exitCode() {
      const code = await screen.exitCode();
      expect(system.stdin.isRaw).toBeFalsy();
      return code;
    },
    /** As kill -9 would, with no chance to save anything more. */
    kill: system.stop,
    async pick(label, expected) {
      await screen.pointAt(label);
      await afterSilence(key.enter, expected);
    },
    /** Picks one item after another. */
    async follow(labels, expected = '') {
      for (const label of labels) {
        await screen.pointAt(label);
        const before = screen.raw();
        await afterSilence(key.enter, '');
        await screen.until(() => screen.raw() !== before);
      }
      await screen.waitFor(expected);
    },
  };
}
