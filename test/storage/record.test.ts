import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { problemWithAnswer } from '../../src/common/index.js';
import {
  advance,
  canGoOn,
  isArriving,
  limits,
  nthSeed,
  parseName,
  parseSeed,
  summaryJson,
  tableAfter,
} from '../../src/engine/index.js';
import { games } from '../../src/games/index.js';
import { readRecord } from '../../src/storage/files.js';
import { makeLines, parseRecord } from '../../src/storage/record.js';
import { anyMove, playWith, setupOf } from '../helpers/games.js';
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
  expect(summaryJson(play)).toMatchObject(expected);
  expect([play.steps, canGoOn(play)]).toEqual([steps, resumable]);
});

const text = readFileSync(fixture('pig-finished'), 'utf8');
const parse = (contents) => parseRecord(Buffer.from(contents), 'game.txt');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['a byte order mark', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['CR', text.replaceAll('\n', '\r')],
  ['UTF-16', utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
  ['blank lines', `\n${text.replaceAll('\n', '\n\n')}`],
  ['trailing spaces', text.replaceAll('\n', ' \t\n')],
  ['no final newline', text.trimEnd()],
  ['zero bytes at the end', text + '\0'.repeat(999)],
  ['zero bytes after UTF-16', Buffer.concat([utf16(`\ufeff${text.trimEnd()}`), Buffer.alloc(7)])],
  ['a Ctrl-Z at the end', `${text}\x1a`],
])('%s gives the same game', (_, contents) => {
  expect(makeLines(parse(contents))).toEqual(makeLines(parse(text)));
});

test('a last line cut inside a character is dropped', () => {
  const bytes = Buffer.from(text);
  expect(parse(bytes.subarray(0, bytes.indexOf('佐') + 1)).players[0].name).toBe('Ada');
});

test.each([
  ['', 'line 1: The file is empty.'],
  [utf16(text), 'line 1: The text is not UTF-8, so save it as UTF-8.'],
  [
    text.replace('"roll"', `"${'x'.repeat(5000)}"`),
    `line 2: Pig has no move called "${'x'.repeat(40)}...".`,
  ],
  ['{"name":"some package"}', 'line 1: This is not a rollstand record'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'line 1: This is not a rollstand record'],
  [text.replace('"version":1', '"version":5'), 'line 1: Format version 5 is newer'],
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
  [text.replace('[5]}', '[5'), 'line 2: It is not valid JSON'],
  [text.replace('[5]}', '[5],"end":"finished"}'), 'line 2: It says that the game is finished'],
  [`${text}{"seat":1,"move":"roll","faces":[2]}\n`, 'line 45: The game is already over.'],
  [`${text}Sent from my phone`, 'line 45: It is not valid JSON'],
  [Buffer.from(text.replace(' 佐々木', ''), 'latin1'), 'line 10: The text is not UTF-8'],
])('a bad record (%#) names the file, the line and the cause', (contents, message) => {
  expect(() => parse(contents)).toThrow(`game.txt, ${message}`);
});

const lines = text.trimEnd().split('\n');
const eachLine = (change) => lines.map(change).join('\n');

test.each([
  ['a comma after the last line', `${text.trimEnd()},`, 44],
  ['steps run together', `${lines[0]}\n${lines[1]}${lines[2]}`, 2],
  ['a whole line and a cut one run together', `${lines[0]}\n${lines[1]}{"se`, 2],
  ['a quote missing from the last line', `${lines[0]}\n{"seat":1,"move":"stand}`, 2],
  ['pretty-printing', eachLine((line) => JSON.stringify(JSON.parse(line), null, 2)), 1],
  ['an array', `[${lines.join(',\n')}]`, 1],
  ['a title', `My best game\n\n${text}`, 1],
  ['a code fence', `${text}\`\`\``, 45],
  ["a mail's quoting", eachLine((line) => `> ${line}`), 1],
  ["a mail's wrapping", text.replace(/.{72}/g, '$&\n'), 1],
  ['curly quotes', text.replace(/"(.*?)"/g, '“$1”'), 1],
  ['a spreadsheet', eachLine((line) => `"${line.replaceAll('"', '""')}"`), 1],
  ['a lost header', lines.slice(1).join('\n'), 1],
])('%s is refused with the line, its beginning, and what a line must be', (_, contents, line) => {
  expect(() => parse(contents)).toThrow(new RegExp(`^game.txt, line ${line}: .* one JSON object`));
  expect(() => parse(contents)).toThrow(
    `It begins: ${contents.split('\n')[line - 1].slice(0, 30)}`,
  );
});

test('a seed that resumes have grown past the limit for a typed one still opens', () => {
  const seed = `a${'-2'.repeat(6000)}`;
  expect(parse(text.replace('"demo"', `"${seed}"`)).setup.seed).toBe(seed);
});

test('two records in one file are refused where the second starts', () => {
  expect(() => parse(text + text)).toThrow('line 45: A second record starts here');
});

test('two Cyrillic names in a Windows code page are blamed on the encoding', () => {
  const names = lines[0].replace('Ada', '\xc8\xe2\xe0\xed').replace('Computer', '\xce\xeb\xe5\xe3');
  expect(() => parse(Buffer.from(names, 'latin1'))).toThrow(
    'game.txt, line 1: The text is not UTF-8, so save it as UTF-8.',
  );
});

test('every beginning of a line counts as cut short', () => {
  const bytes = Buffer.from(text);
  for (let at = bytes.indexOf('\n'); at < bytes.length; at++) {
    const cut = bytes.subarray(0, at);
    expect(parse(cut).steps).toBe(String(cut).match(/"move".*\}/g)?.length ?? 0);
  }
});

test('every record that the program writes, it reads', () => {
  const allowed = (parse, maxLength) =>
    fc
      .oneof(
        fc.string({ unit: 'grapheme', maxLength, size: 'max' }),
        fc.string({ unit: 'binary' }),
        fc.string({ minLength: maxLength, maxLength }),
      )
      .filter((text) => !problemWithAnswer(text, parse))
      .map((text) => parse(text));
  // Each number is a sitting that resumes a game and goes on to its nth.
  const sittings = fc.array(fc.integer({ min: 2, max: limits.seedsTried }), {
    maxLength: 300,
    size: 'max',
  });
  const name = allowed((text) => parseName(text, [{ name: 'Bob' }]), limits.name);
  fc.assert(
    fc.property(
      fc.constantFrom(...games),
      allowed(parseSeed, limits.seed),
      sittings,
      name,
      fc.nat(1),
      (game, first, nths, name, steps) => {
        const seed = nths.reduce(nthSeed, first);
        let now = playWith(
          setupOf(game, { seed }),
          (now, step) => step < steps && anyMove([0])(now, step),
        );
        now = advance(advance(now, { kind: 'rename', member: 0, name }), { kind: 'abandon' });
        expect(makeLines(parse(makeLines(now).join('')))).toEqual(makeLines(now));
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ['pig-table', { players: ['Ada', 'Hal', 'Zoë', 'Rob'], first: 3, finished: true }, undefined],
  [
    'pig-two-dice',
    { rules: { goal: 40, variant: 'two-dice' }, players: ['Ada', 'Sam'], finished: true },
    undefined,
  ],
  ['pig-series', { seed: 'demo-2', first: 2, finished: false }, { game: 2, seed: 'demo' }],
  ['doubles-series-left', { game: 'doubles', scores: [122, -50], finished: true }, { game: 1 }],
])('the version 2 record %s opens whole', (name, expected, series) => {
  const { snapshot } = readRecord(fixture(name, 2));
  expect({ ...summaryJson(snapshot), series: snapshot.setup.series }).toMatchObject({
    ...expected,
    series,
  });
});

test.each([
  ['"first":2', '"first":3', '"first" must be a whole number from 1 to 2'],
  ['"tally":[1,0]', '"tally":[2,0]', '"series.tally" cannot be [2,0] before game 2'],
  ['"wins":2', '"wins":0', '"wins" must be a whole number from 1 to 20'],
  ['"seed":"demo"', '"seed":"other"', '"seed" does not follow from "series.seed"'],
  ['"first":2,', '', '"first" is missing'],
])('in version 2, %s as %s is refused', (right, wrong, message) => {
  expect(() => parse(readFileSync(fixture('pig-series', 2), 'utf8').replace(right, wrong))).toThrow(
    message,
  );
});

test.each([
  ['pig-head-starts', { startScores: [15, 0], scores: [25, 0], winner: 1 }, []],
  [
    'pig-coming-and-going',
    { players: ['Ada', 'Computer', 'Grace'], finished: true, winner: 2 },
    ['Sam'],
  ],
])('the version 3 record %s opens whole', (name, expected, waiting) => {
  const { snapshot } = readRecord(fixture(name, 3));
  expect([
    summaryJson(snapshot),
    snapshot.members.filter(isArriving).map(({ name }) => name),
  ]).toMatchObject([expected, waiting]);
});

test.each([
  ['pig-head-starts', '[15,0]', '[20,0]', 'head start of 20 must be less than the goal of 20'],
  ['pig-head-starts', '[15,0]', '[15]', 'a number for each of the 2 seats'],
  ['pig-head-starts', '[15,0]', '[-1,0]', '"startScores.0" cannot be -1'],
  ['pig-coming-and-going', '"joins":"Sam"', '"joins":"Ada"', 'would be called Ada'],
  ['pig-coming-and-going', '"leavesTo":"classic"', '"leavesTo":"./evil.js"', 'Choose classic'],
])('in %s, %s as %s is refused', (name, right, wrong, message) => {
  expect(() => parse(readFileSync(fixture(name, 3), 'utf8').replace(right, wrong))).toThrow(
    message,
  );
});

test.each([
  '{"joins":"Sa',
  '{"seat":2,"leavesTo":"cla',
  '{"member":3,"na',
  '{"seat":2,"retu',
  '{"seat":1,"hint":tr',
])('a last line %s is cut short', (tail) => {
  expect(parse(readFileSync(fixture('pig-unfinished'), 'utf8') + tail).steps).toBe(4);
});

test.each(
  [1, 2, 3].flatMap((version) =>
    readdirSync(`test/fixtures/v${version}`).map((file) => [file.split('.')[0], version]),
  ),
)(
  '%s of version %i is written as version 4, with every field and line that it had',
  (name, version) => {
    const [header, ...lines] = readFileSync(fixture(name, version), 'utf8').split(/(?<=\n)/);
    const [written, ...rest] = makeLines(parse(header + lines.join('')));
    expect(JSON.parse(written)).toMatchObject({ ...JSON.parse(header), version: 4 });
    expect(rest).toEqual(lines);
  },
);

const version4 = readFileSync(fixture('pig-coming-back', 4), 'utf8');

test('the version 4 record opens whole, and is written as it was', () => {
  const { members, first, firstInSeries } = tableAfter(parse(version4));
  expect(
    members.map(({ name, wins, headStart, status }) => [name, wins, headStart, status]),
  ).toEqual([
    ['Ada', 1, 0, 'playing'],
    ['Lily', 1, 5, 'playing'],
    ['Ben', 2, 10, 'playing'],
    ['Sam', 0, 0, 'playing'],
    ['Oops', 0, 0, 'away'],
  ]);
  expect([first, firstInSeries, makeLines(parse(version4)).join('')]).toEqual([2, 2, version4]);
});

test.each([
  ['"wins":2}', '"wins":3}', 'the wins in "away" cannot be [1,0,0,3] before game 4'],
  ['"headStart":10', '"headStart":20', "Ben's head start of 20 must be less"],
  ['"first":3', '"first":4', '"series.first" must be a whole number from 1 to 3'],
  ['"Ada","strategy":null', '"Ada","strategy":null,"filler":true', 'Only a computer'],
  ['"seat":2,"hint"', '"seat":1,"hint"', "line 3: It is not player 1's turn."],
  ['"member":5', '"member":9', 'line 5: There is no player 9.'],
  ['"member":5', '"seat":5', 'line 5: There is no player 5.'],
  ['"member":4,', '', 'line 8: "seat" is missing.'],
])('in version 4, %s as %s is refused', (right, wrong, message) => {
  expect(() => parse(version4.replace(right, wrong))).toThrow(message);
});
