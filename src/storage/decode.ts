// A file is UTF-8, or UTF-16 with a byte order mark.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Bytes that are not text become U+FFFD. With `fatal`, they throw instead. */
export function decodeFile(bytes: Uint8Array, fatal = false): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  // A power cut can leave zero bytes at the end of a file, and DOS's copy command adds a Ctrl-Z.
  // Both are dropped.
  const length = bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1;
  const end = encoding === 'utf-8' ? length : length + (length % 2);
  // Decoding as a stream leaves out a last character that a crash has cut in half.
  return new TextDecoder(encoding, { fatal }).decode(bytes.subarray(0, end), { stream: true });
}
