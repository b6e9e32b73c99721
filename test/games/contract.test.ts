// What every game in the list must do. A new game gets these tests by being listed.
import fc from 'fast-check';
import stringWidth from 'string-width';
import { findDemo } from '../../src/core/demo.js';
import { advance, begin, gameOverLine, isOver, playOut, turn } from '../../src/core/play.js';
import { games } from '../../src/games/index.js';
import { parseBytes } from '../../src/storage/files.js';
import { makeLines } from '../../src/storage/record.js';
import { drawBoard } from '../../src/terminal/board-view.js';
import { playGame } from '../../src/terminal/play.js';
import { anyMove, finish, people, playWith, setupOf } from '../helpers/games.js';

const check = (property, numRuns = 60) =>
  fc.assert(property, { seed: 21, numRuns, endOnFailure: true });
const seeds = fc.stringMatching(/^[a-z0-9]{1,8}$/);
const picks = fc.array(fc.nat(5), { minLength: 1, maxLength: 9 });
const scripted = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 6 });
const bytesOf = (record) => Buffer.from(makeLines(record, isOver(playOut(record))).join(''));

describe.each(games.map((game) => [game.title, game]))('%s', (_, game) => {
  const players = [{ name: 'Zoë 佐々木', strategy: null }, people[1]];
  const anyGame = fc
    .tuple(seeds, scripted, picks)
    .map(([seed, dice, picks]) => playWith(setupOf(game, { seed, dice, players }), anyMove(picks)));

  test('a game ends, and then nothing is legal', () =>
    check(
      fc.property(anyGame, ({ play }) => {
        expect(gameOverLine(play)).toMatch(
          /^Game over: (draw|.+ wins (the tiebreaker )?with -?\d+ points?)\.$/,
        );
        for (const { name, dice } of game.moves) {
          for (const seat of [0, 1]) {
            expect(() => advance(play, { seat, move: name, faces: Array(dice).fill(2) })).toThrow(
              'already over',
            );
          }
        }
      }),
    ));

  test('a move out of turn, an unknown move and the wrong number of dice are illegal', () => {
    const play = begin(setupOf(game));
    const [{ name, dice }] = game.moves;
    const step = { seat: turn(play), move: name, faces: Array(dice).fill(2) };
    expect(() => advance(play, { ...step, seat: 1 - step.seat })).toThrow('turn');
    expect(() => advance(play, { ...step, move: 'fly' })).toThrow('no move');
    expect(() => advance(play, { ...step, faces: [...step.faces, 2] })).toThrow('face');
  });

  test('its record reads back as the same game', () =>
    check(
      fc.property(
        anyGame,
        (played) => void expect(parseBytes(bytesOf(played.record), 'file')).toEqual(played),
      ),
    ));

  test('a record cut at any byte gives an earlier state or a clear error', () =>
    check(
      fc.property(anyGame, fc.nat(), ({ record }, at) => {
        const whole = bytesOf(record);
        const cut = whole.subarray(0, at % whole.length);
        if (cut.length < whole.indexOf('\n')) {
          expect(() => parseBytes(cut, 'file')).toThrow(
            'file, line 1: This is not a rollstand record.',
          );
          return;
        }
        const wholeLines = whole.subarray(0, cut.length + 1).filter((byte) => byte === 10).length;
        expect(parseBytes(cut, 'file').record).toEqual({
          ...record,
          entries: record.entries.slice(0, wholeLines - 1),
        });
      }),
      300,
    ));

  test('cut at any step and resumed, it ends as the uncut game does', () =>
    check(
      fc.asyncProperty(seeds, scripted, picks, fc.nat(), async (seed, dice, picks, at) => {
        const opponent = game.opponents[0].name;
        const seating = { people: 1, opponent, chosen: ['Ada', 'Bob'] };
        const setup = setupOf(game, {
          seed,
          dice,
          players: [people[0], { name: 'Bob', strategy: opponent }],
        });
        const front = {
          open() {},
          tell() {},
          finish() {},
          work: async (work) => finish(work),
          wait: async () => undefined,
          ask: async ({ play }) => ({ move: anyMove(picks)(play, play.steps) }),
        };
        const playOn = (record) =>
          playGame(front, record, seating, { pace: 0, hints: false, save() {} });
        const uncut = await playOn({ setup, startedAt: '2026-01-02T03:04:05.000Z', entries: [] });
        const entries = uncut.record.entries.slice(0, at % uncut.record.entries.length);
        expect(
          await playOn(parseBytes(bytesOf({ ...uncut.record, entries }), 'file').record),
        ).toEqual(uncut);
      }),
    ));

  test('its board fits any window from 30 by 10, with straight borders', () => {
    const names = fc.constantFrom(
      '佐々木',
      'Zoe\u0308',
      '👨‍👩‍👧‍👦',
      'x'.repeat(40),
      '語'.repeat(40),
      '👨‍👩‍👧‍👦'.repeat(40),
    );
    const sizes = fc.record({
      columns: fc.integer({ min: 29, max: 199 }),
      rows: fc.integer({ min: 8, max: 30 }),
    });
    return check(
      fc.property(anyGame, fc.nat(), names, sizes, ({ record }, at, name, size) => {
        const entries = [{ seat: 1, name }, ...record.entries.slice(0, at % record.entries.length)];
        const lines = drawBoard({ play: playOut({ ...record, entries }) }, [], size);
        expect(lines.length).toBeLessThanOrEqual(size.rows);
        expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(
          size.columns,
        );
        const bordered = lines.filter((line) => /[╮│╯]/.test(line));
        expect(new Set(bordered.map((line) => stringWidth(line))).size).toBeLessThanOrEqual(1);
      }),
      200,
    );
  });

  test('every opponent finishes a game against itself', () => {
    for (const { name } of game.opponents)
      expect(isOver(playOut(finish(findDemo(setupOf(game), name))))).toBe(true);
  });
});
