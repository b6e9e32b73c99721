// A disk that a test can break. Modes would not do, since root ignores them.
import fs from 'node:fs';

const refuse = (code) => {
  throw Object.assign(new Error(code), { code });
};

/** Set `fault` to 'read-only' or 'full', and to undefined once it has passed. */
export const disk = { fault: undefined };

beforeEach(() => {
  disk.fault = undefined;
  function failWhen(name, fails, code) {
    const real = fs[name];
    jest
      .spyOn(fs, name)
      .mockImplementation((...args) => (fails(...args) ? refuse(code) : real(...args)));
  }
  failWhen('openSync', (_, flags) => disk.fault === 'read-only' && flags !== 'r', 'EROFS');
  failWhen('writeFileSync', () => disk.fault === 'full', 'ENOSPC');
  failWhen('appendFileSync', () => disk.fault === 'full', 'ENOSPC');
});
afterEach(() => jest.restoreAllMocks());
