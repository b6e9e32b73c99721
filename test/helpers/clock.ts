import { setImmediate } from 'node:timers/promises';

/** Lets promises, streams and the screen catch up, with no time passing. */
export async function settle() {
  for (let turn = 0; turn < 24; turn++) await setImmediate();
}

export function fakeClock() {
  const timers = new Set();
  let time = 0;
  return {
    now: () => time,
    after(wait, action) {
      const timer = { at: time + wait, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(wait) {
      const end = time + wait;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        time = next?.at ?? end;
        if (!next) return;
        timers.delete(next);
        next.action();
      }
    },
  };
}
