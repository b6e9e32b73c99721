// The whole program at a terminal, inside this process. terminal.ts has a real one, for signals and shells.
import launch from './launch.cjs';
import { environment, nextLuck, wordsOf } from './program.js';
import { key, openScreen } from './screen.js';

const open = [];
afterEach(() => open.splice(0).forEach((program) => program.stop()));

export function openWindow(args, { columns = 80, rows = 24, env } = {}) {
  const screen = openScreen({ columns, rows }, (keys) => program.process.stdin.write(keys));
  const program = launch({
    args: wordsOf(args),
    env: environment(env),
    luck: nextLuck(),
    window: { columns, rows },
    onOutput: (_, text) => screen.receive(text.replaceAll('\n', '\r\n')),
  });
  open.push(program);
  void program.ended.then((status) => screen.receive(`[exit ${status}]`));

  /** Keys that play have to rest after a turn or a game. The program's clock skips that time. */
  function afterSilence(keys, expected) {
    program.skip(1000);
    return screen.answer(keys, expected);
  }
  return {
    ...screen,
    afterSilence,
    skip: program.skip,
    signal: (name) => program.process.emit(name, name),
    async exitCode() {
      const code = await screen.exitCode();
      expect(program.process.stdin.isRaw).toBeFalsy();
      return code;
    },
    /** As kill -9 would, with no chance to save anything more. */
    kill: () => program.stop(137),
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
