import fc from 'fast-check';
import { keyDecoder } from '../../../src/terminal/keys/decoder.js';
import { fakeClock } from '../../helpers/clock.js';

/** Feeds chunks of bytes, and lets time pass at each number. */
async function decode(...chunks) {
  const [clock, keys] = [fakeClock(), []];
  const feed = keyDecoder(clock, (more) => keys.push(...more));
  for (const chunk of chunks) {
    if (typeof chunk === 'number') await clock.pass(chunk);
    else feed(Buffer.from(chunk));
  }
  return keys.map(({ name, text }) => (name === 'paste' ? `paste:${text}` : name));
}

const reports = [
  ['a mouse report', '\x1b[M S%'],
  ['a mouse report far to the right', Buffer.from([0x1b, 0x5b, 0x4d, 0x20, 0xc8, 0x72])],
  ['a mouse report in UTF-8', '\x1b[M ĀS'],
  ['an SGR mouse report', '\x1b[<0;51;5M'],
  ['a change of focus', '\x1b[I\x1b[O'],
  ["the cursor's place", '\x1b[12;1R'],
  ['the status', '\x1b[0n'],
  ['an 8-bit status', '\x9b0n'],
  ['device attributes', '\x1b[?62;4c'],
  ['a mode', '\x1b[?2004;1$y'],
  ['a colour', '\x1b]11;rgb:ffff/ffff/ffff\x07'],
  ['a title', '\x1b]lÜbers qns\x1b\\'],
  ['a version', '\x1bP>|XTerm(rs)\x1b\\'],
  ["kitty's graphics", '\x1b_Gi=1;ERR: no s\x1b\\'],
  ['F3 and F4', '\x1bOR\x1bOS'],
  ['F1 on the Linux console', '\x1b[[A'],
  ['Shift-Insert in rxvt', '\x1b[2$'],
  ['Alt-R, Alt-Enter and Alt-Up', '\x1br\x1b\r\x1b\x1b[A'],
];

test.each(reports)('%s is no key, however it is split', async (_, report) => {
  const bytes = Buffer.from(report);
  for (let at = 0; at <= bytes.length; at++)
    expect(await decode(bytes.subarray(0, at), bytes.subarray(at), 'r')).toEqual(['r']);
});

test.each([
  ['\x1bOM\r\n\n', 'return return return'],
  ['кЫｒＳіR', 'r s r s s r'],
  ['\x1b[A\x1bOB\x1b[Z\x1bOq', 'up down shift-tab 1'],
  ['\x17\x0c\x7f ', 'ctrl-w ctrl-l backspace space'],
  ['\x1b]half a reply\x03', 'ctrl-c'],
])('%j is %s', async (bytes, names) => {
  expect(await decode(bytes)).toEqual(names.split(' '));
});

test('Esc alone is a key within 50 ms, and takes nothing with it', async () => {
  expect(await decode('\x1b', 50, 'r')).toEqual(['escape', 'r']);
  expect(await decode('\x1b\x1b', 50)).toEqual(['escape', 'escape']);
});

test('a sequence or a paste that never ends gives the keyboard back', async () => {
  expect(await decode('\x1b[1;', 1000, 'r')).toEqual(['r']);
  expect(await decode('\x1b[200~ab', 1000, 'r')).toEqual(['paste:ab', 'r']);
});

test('keys do not put off the deadline of a sequence or a paste that never ends', async () => {
  const sixKeys = Array(6).fill([200, 'r']).flat();
  expect(await decode('\x1b]', ...sixKeys)).toEqual([...'rrrr']);
  expect(await decode('\x1b[200~', ...sixKeys)).toEqual(['paste:rr', ...'rrrr']);
});

test('a slow paste is whole, but Ctrl-C ends one that goes on for ever', async () => {
  const piece = 'r'.repeat(100);
  const slowly = Array(3).fill([400, piece]).flat();
  expect(await decode('\x1b[200~', ...slowly, '\x1b[201~')).toEqual([`paste:${piece.repeat(3)}`]);
  expect(await decode('\x1b[200~', piece, '\x03', ...slowly)).toContain('ctrl-c');
});

test.each(['\x1b[M', '\x1b[[', '\x1b[1;', '\x1bO', '\x1bP', '\x1b'])(
  'Ctrl-C acts after %j',
  async (start) => {
    expect((await decode(start, '\x03')).at(-1)).toBe('ctrl-c');
  },
);

test('a paste is one piece of text, whatever it holds and however it is split', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom(...'rsé語\r\x03\x1b[') }),
      fc.nat(),
      async (text, place) => {
        const bytes = Buffer.from(`\x1b[200~${text}\x1b[201~s`);
        const at = place % bytes.length;
        expect(await decode(bytes.subarray(0, at), bytes.subarray(at))).toEqual([
          `paste:${text}`,
          's',
        ]);
      },
    ),
    { seed: 1 },
  ));
