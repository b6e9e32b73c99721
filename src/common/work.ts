/**
 * A long calculation. It yields the share that is done, from 0 to 1, so that whoever runs it can
 * draw a progress bar and notice Ctrl-C.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Counts `work` as part `index` of `parts` equal parts of a larger job. */
export function* asPartOf<Result>(work: Work<Result>, index: number, parts: number): Work<Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield (index + next.value) / parts;
  }
}

/** Calls `check` after each part of the work. It can give the work up by throwing. */
export function* withCheck<Result>(work: Work<Result>, check: () => void): Work<Result> {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    yield next.value;
    check();
  }
}
