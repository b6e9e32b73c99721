/**
 * Tells the encoding of a record or of piped answers from their first two bytes. Both begin with
 * ASCII, so UTF-16 shows even without its byte order mark.
 */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

export const lineEnd = /\r\n|\r|\n/;
