// Turns the bytes that a terminal sends into keys and pastes. Node's readline cannot do this,
// because it passes on the end of a mouse report or of a terminal's reply as if it had been typed.
import { limits } from '../../engine/index.js';
import type { Clock } from '../io/clock.js';
import { letterOf } from './alphabets.js';

export interface Key {
  /** A word such as `up`, `ctrl-w` or `paste`, or else the key's character in lower case. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text?: string;
}

/**
 * The rest of a sequence may take this many milliseconds to come. The wait after Esc is short,
 * since that may be a key by itself.
 */
const longestWait = { escape: 40, sequence: 500 };
/** A key sends fewer bytes than this, so a larger piece shows that a paste is still coming. */
const pieceOfPaste = 16;
const [pasteStart, pasteEnd] = ['\x1b[200~', '\x1b[201~'];

/** Most sequences begin with this. */
const csi = String.raw`(?:\x1b\[|\x9b)`;
/** This matches a terminal's reply that holds text, such as a colour or a title. */
const reply = String.raw`(?:\x1b[\]P_^X]|[\x90\x98\x9d-\x9f])[^\0-\x1f\x9c]*`;
/** This matches the start of a sequence at the end of the input, where more may be on its way. */
const unfinished = new RegExp(
  String.raw`(?:\x1b(?:\x1b[[O]?)?|${csi}(?:M[^\x03]{0,2}|\[|(?!\d+\$)[0-?]*[ -/]*)|\x1bO[\d;]*|${reply}\x1b?)$`,
  'uy',
);
/** This matches one whole sequence, or else one character. */
const token = new RegExp(
  [
    // This matches a mouse report, a function key of Linux or rxvt, and any standard sequence.
    String.raw`${csi}(?:M[^\x03]{0,3}|\[[ -~]?|\d+\$|[0-?]*[ -/]*[@-~]?)`,
    String.raw`\x1bO[\d;]*[ -~]?`,
    String.raw`${reply}(?:\x07|\x1b\\|\x9c|\x1b$)?`,
    // This matches a key that is pressed with Alt.
    String.raw`\x1b(?:\x1b[[O][A-D]|[^\x1b\x03])`,
    String.raw`\r\n|[^]`,
  ].join('|'),
  'uy',
);

const sequences = {
  return: ['\r', '\n', '\r\n', '\x1bOM'],
  escape: ['\x1b'],
  backspace: ['\x7f', '\b'],
  delete: ['\x1b[3~'],
  tab: ['\t'],
  'shift-tab': ['\x1b[Z'],
  up: ['\x1b[A', '\x1bOA', '\x1b[1;2A'],
  down: ['\x1b[B', '\x1bOB', '\x1b[1;2B'],
  right: ['\x1b[C', '\x1bOC', '\x1b[1;2C'],
  left: ['\x1b[D', '\x1bOD', '\x1b[1;2D'],
  home: ['\x1b[H', '\x1bOH', '\x1b[1~', '\x1b[7~'],
  end: ['\x1b[F', '\x1bOF', '\x1b[4~', '\x1b[8~'],
  'page-up': ['\x1b[5~'],
  'page-down': ['\x1b[6~'],
};
const names = new Map(
  Object.entries(sequences).flatMap(([name, codes]) => codes.map((code) => [code, name])),
);

function keyOf(code: string): Key | undefined {
  const name = names.get(code);
  if (name) return { name };
  // The keypad's digits 0 to 9 come as sequences that end in the letters p to y.
  if (/^\x1bO[p-y]$/.test(code)) return keyOf(`${'pqrstuvwxy'.indexOf(code[2]!)}`);
  // Ctrl-A comes as the character 1, Ctrl-B as 2, and so on. The letter a is character 97.
  if (code < '\x1b') return { name: `ctrl-${String.fromCharCode(96 + code.charCodeAt(0))}` };
  if (/^[\0-\x1f\x80-\x9f]/.test(code)) return undefined;
  return { name: code === ' ' ? 'space' : letterOf(code), text: code };
}

/** Gives the function that takes the bytes. Keys that came together go to `onKeys` together. */
export function keyDecoder(clock: Clock, onKeys: (keys: Key[]) => void): (bytes: Buffer) => void {
  const decoder = new TextDecoder();
  /**
   * Text that is not decoded yet, because it may be the start of a sequence or of the mark that
   * ends a paste.
   */
  let pending = '';
  let pasted: string | undefined;
  /** When the unfinished sequence or paste began. Keys that come meanwhile do not move this on. */
  let since = 0;
  let cancelTimer: (() => void) | undefined;

  /** Takes pasted text from `index` on, and gives the place after it. */
  function readPaste(index: number, keys: Key[], isTimeUp: boolean): number {
    const end = pending.indexOf(pasteEnd, index);
    const upTo =
      end >= 0 ? end : Math.max(index, pending.length - (isTimeUp ? 0 : pasteEnd.length));
    const text = pasted + pending.slice(index, upTo);
    // Only the end of a very long paste is kept, in case it has a Ctrl-C. The whole would be over
    // every limit anyway.
    pasted = text.slice(-4 * limits.line);
    if (end < 0 && !isTimeUp) return upTo;
    // In a paste that never ended, a Ctrl-C was pressed and not pasted.
    keys.push(
      end < 0 && text.includes('\x03') ? { name: 'ctrl-c' } : { name: 'paste', text: pasted },
    );
    pasted = undefined;
    return end < 0 ? upTo : end + pasteEnd.length;
  }

  function decode(isTimeUp: boolean) {
    const keys: Key[] = [];
    let index = pasted === undefined ? 0 : readPaste(0, keys, isTimeUp);
    while (index < pending.length && pasted === undefined) {
      // Whatever was waiting has been decoded, so anything unfinished has only just begun.
      if (index > 0) since = clock.now();
      unfinished.lastIndex = token.lastIndex = index;
      if (!isTimeUp && unfinished.test(pending)) break;
      const code = token.exec(pending)?.[0] ?? pending.slice(index);
      index += code.length;
      const key = keyOf(code);
      if (key) keys.push(key);
      if (code === pasteStart) {
        pasted = '';
        index = readPaste(index, keys, isTimeUp);
      }
    }
    pending = pending.slice(index);
    // A reply might never end, so only its first characters and its last are kept. They tell its
    // kind and whether it is ending.
    if (pending.length > limits.line) pending = pending.slice(0, 3) + pending.slice(-1);
    if (pending !== '' || pasted !== undefined) {
      const isEscape = pasted === undefined && /^\x1b+$/.test(pending);
      const deadline = since + (isEscape ? longestWait.escape : longestWait.sequence);
      cancelTimer = clock.after(Math.max(0, deadline - clock.now()), () => decode(true));
    }
    if (keys.length > 0) onKeys(keys);
  }

  return (bytes) => {
    cancelTimer?.();
    const isIdle = pending === '' && pasted === undefined;
    pending += decoder.decode(bytes, { stream: true });
    const isStillPasting =
      pasted !== undefined && bytes.length >= pieceOfPaste && !(pasted + pending).includes('\x03');
    if (isIdle || isStillPasting) since = clock.now();
    decode(false);
  };
}
