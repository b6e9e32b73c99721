/** The job could not be done. The message is for the player, and the exit code is 1. */
export class Failure extends Error {
  override name = 'Failure';
}

/** A flag, an answer or a field has a wrong value. The message says what is allowed. */
export class BadValue extends Error {
  override name = 'BadValue';
}

export const notUtf8Message = 'The text is not UTF-8, so save it as UTF-8.';

export const messageOf = (error: unknown): string =>
  typeof error === 'object' && error && 'message' in error ? String(error.message) : String(error);
