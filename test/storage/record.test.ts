import { readFileSync } from 'node:fs';
import { canGoOn, summary } from '../../src/engine/index.js';
import { parseBytes, readRecord } from '../../src/storage/files.js';
import { fixture } from '../helpers/program.js';

// These files stand for players' saved games. Every release must open them as they are.
test.each([
  [
    'pig-finished',
    42,
    false,
    {
      game: 'pig',
      players: ['Zoë 佐々木', 'Computer'],
      finished: true,
      scores: [43, 50],
      winner: 2,
    },
  ],
  [
    'pig-unfinished',
    4,
    true,
    {
      seed: 'demo',
      players: ['Player 1', 'Player 2'],
      finished: false,
      scores: [11, 0],
      winner: null,
    },
  ],
  ['pig-left', 1, false, { seed: '42', finished: false, scores: [0, 0] }],
  [
    'doubles-finished',
    6,
    false,
    { game: 'doubles', finished: true, scores: [300, 300], tiebreak: [10, 14], winner: 2 },
  ],
])('the version 1 record %s opens whole', (name, steps, resumable, expected) => {
  const { snapshot: play } = readRecord(fixture(name));
  expect(summary(play)).toMatchObject(expected);
  expect([play.steps, canGoOn(play)]).toEqual([steps, resumable]);
});

const text = readFileSync(fixture('pig-finished'), 'utf8');
const parse = (contents) => parseBytes(Buffer.from(contents), 'game.txt');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte order mark', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['CR', text.replaceAll('\n', '\r')],
  ['UTF-16', utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 without a mark', utf16(text)],
  ['blank lines', `\n${text.replaceAll('\n', '\n\n')}`],
  ['trailing spaces', text.replaceAll('\n', ' \t\n')],
  ['no final newline', text.trimEnd()],
])('%s gives the same game', (_, contents) => {
  expect(parse(contents)).toEqual(parse(text));
});

test('a last line cut inside a character is dropped', () => {
  const bytes = Buffer.from(text);
  expect(parse(bytes.subarray(0, bytes.indexOf('佐') + 1)).players[0].name).toBe('Ada');
});

test.each([
  ['', 'line 1: This is not a rollstand record.'],
  ['{"name":"some package"}', 'line 1: This is not a rollstand record.'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'line 1: This is not a rollstand record.'],
  [text.replace('"version":1', '"version":2'), 'line 1: Format version 2 is newer'],
  [text.replace('"pig"', '"chess"'), 'line 1: "game" cannot be "chess".'],
  [text.replace('"goal":50', '"goal":5000'), 'line 1: The goal must be'],
  [text.replace('"goal":50', '"jokers":true'), 'line 1: Pig has no rule called "jokers".'],
  [text.replace('"demo"', `"${'x'.repeat(201)}"`), 'line 1: A seed must have 1 to 200'],
  [text.replace('"Ada"', '"Computer"'), 'line 1: Both players would be called Computer.'],
  [text.replace('"Ada"', '"\\u001b[2J"'), 'line 1: A name cannot hold control characters.'],
  [text.replace('"keep-pace"', '"./evil.js"'), 'line 1: Choose classic'],
  [text.replace(/"startedAt":"[^"]*"/, '"startedAt":"today"'), 'line 1: "startedAt" cannot be'],
  [text.replace('"faces":[5]', '"faces":[7]'), 'line 2: "faces.0" cannot be 7.'],
  [text.replace('"roll","faces":[5]', '"stand"'), 'line 2: You cannot stand yet'],
  [text.replace('{"seat":1', '\n{"seat":2'), "line 3: It is not player 2's turn."],
  [text.replace('[5]}', '[5'), 'line 2: It is not valid JSON.'],
  [text.replace('[5]}', '[5],"end":"finished"}'), 'line 2: It says that the game is finished'],
  [`${text}{"seat":1,"move":"roll","faces":[2]}\n`, 'line 45: The game is already over.'],
  [`${text}Sent from my phone`, 'line 45: It is not valid JSON.'],
  [Buffer.from(text.replace(' 佐々木', ''), 'latin1'), 'line 10: The text is not UTF-8.'],
])('a bad record (%#) names the file, the line and the cause', (contents, message) => {
  expect(() => parse(contents)).toThrow(`game.txt, ${message}`);
});
