// A file is UTF-8, or UTF-16 with a byte order mark.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Bytes that are not text become U+FFFD, or with `fatal`, an error. */
export function decodeFile(bytes: Uint8Array, fatal = false): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  // A power cut can leave zero bytes at the end, and DOS's copy a Ctrl-Z.
  const length = bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1;
  const end = encoding === 'utf-8' ? length : length + (length % 2);
  // As a stream, so that a last character that a crash cut in half is left out.
  return new TextDecoder(encoding, { fatal }).decode(bytes.subarray(0, end), { stream: true });
}
