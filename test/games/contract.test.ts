// What every game in the list must do. A new game gets these tests by being listed.
import chalk from 'chalk';
import fc from 'fast-check';
import stringWidth from 'string-width';
import {
  advance,
  beginGame,
  diceSource,
  gameOverLine,
  isOver,
  makeStep,
  snapshotsOf,
  stepsOf,
  turnOf,
} from '../../src/engine/index.js';
import { games } from '../../src/games/index.js';
import { viewOf } from '../../src/games/views.js';
import { width } from '../../src/render/index.js';
import { findDemo } from '../../src/session/find-demo.js';
import { makeLines, parseRecord } from '../../src/storage/record.js';
import { drawBoard } from '../../src/terminal/board/game-board.js';
import { drawGameOver } from '../../src/terminal/board/game-over-board.js';
import { controls } from '../../src/terminal/controls.js';
import { plainText } from '../../src/view/index.js';
import { anyMove, finish, people, playWith, setupOf } from '../helpers/games.js';
import { fakeUi, playOn } from '../helpers/ui.js';

const check = (property, numRuns = 60) =>
  fc.assert(property, { seed: 21, numRuns, endOnFailure: true });
const seeds = fc.stringMatching(/^[a-z0-9]{1,8}$/);
const picks = fc.array(fc.nat(5), { minLength: 1, maxLength: 9 });
const scripted = fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 6 });
const bytesOf = (snapshot) => Buffer.from(makeLines(snapshot).join(''));
const reread = (snapshot) => parseRecord(bytesOf(snapshot), 'file');
const somewhereIn = (snapshot, at) => snapshotsOf(snapshot)[at % snapshot.steps];
/** These fields lead to other snapshots, and so are left out. */
const links = ['previous', 'before'];
/** All that a game held at every point. That is text, which is quick to compare. */
const whole = (snapshot) => ({
  setup: { ...snapshot.setup, game: snapshot.setup.game.name },
  points: snapshotsOf(snapshot).map((point) =>
    JSON.stringify({ ...point, setup: undefined }, (field, value) =>
      links.includes(field) ? undefined : value,
    ),
  ),
});

describe.each(games.map((game) => [game.title, game]))('%s', (_, game) => {
  const { least, most } = game.seats;
  const gameAt = (tables) =>
    fc.tuple(seeds, scripted, picks, tables).map(([seed, dice, picks, { seats, first }]) => {
      const players = [{ name: 'Zoë 佐々木', strategy: null }, ...people.slice(1, seats)];
      return playWith(setupOf(game, { seed, dice, players, first }), anyMove(picks));
    });
  const anyGame = gameAt(fc.constant({ seats: least, first: 0 }));
  const anyTable = gameAt(
    fc
      .tuple(fc.integer({ min: least, max: most }), fc.nat())
      .map(([seats, n]) => ({ seats, first: most > least ? n % seats : 0 })),
  );

  test('its keys and words are single, and none is taken', () => {
    const words = [
      'f',
      ...controls.flatMap(({ word, key }) => [word, key]),
      ...game.moves.flatMap(({ name, key, synonyms = [] }) => [name, key, ...synonyms]),
    ];
    expect(words).toEqual([...new Set(words)]);
    for (const { key } of game.moves) expect(key).toMatch(/^[a-z]$/);
  });

  test('at any table the starter starts, the game ends, and then nothing is legal', () =>
    check(
      fc.property(anyTable, (end) => {
        expect(turnOf(snapshotsOf(end)[0])).toBe(end.setup.first);
        expect(game.rules.result(end.state).scores).toHaveLength(end.players.length);
        expect(gameOverLine(end)).toMatch(/^Game over: (draw|.+ wins .*with -?\d+ points?)\.$/);
        expect(() => advance(end, end.entry)).toThrow('already over');
      }),
    ));

  test('a move out of turn, an unknown move and the wrong number of dice are illegal', () => {
    const start = beginGame(setupOf(game));
    const step = makeStep(start, game.moves[0].name, diceSource('demo', []));
    expect(() => advance(start, { ...step, seat: 1 })).toThrow('turn');
    expect(() => advance(start, { ...step, seat: least })).toThrow('no player');
    expect(() => advance(start, { ...step, move: 'fly' })).toThrow('no move');
    expect(() => advance(start, { ...step, faces: [...step.faces, 2] })).toThrow('face');
  });

  test('its record reads back as the same game', () =>
    check(fc.property(anyTable, (end) => void expect(whole(reread(end))).toEqual(whole(end)))));

  test('a record cut at any byte gives an earlier state or a clear error', () =>
    check(
      fc.property(anyGame, fc.nat(), (end, at) => {
        const bytes = bytesOf(end);
        const cut = bytes.subarray(0, at % bytes.length);
        if (cut.length < bytes.indexOf('\n')) {
          expect(() => parseRecord(cut, 'file')).toThrow('file, line 1: ');
          return;
        }
        const wholeLines = bytes.subarray(0, cut.length + 1).filter((byte) => byte === 10).length;
        expect(whole(parseRecord(cut, 'file'))).toEqual(whole(snapshotsOf(end)[wholeLines - 1]));
      }),
      300,
    ));

  test('cut at any step and resumed, it ends as the uncut game does', () =>
    check(
      fc.asyncProperty(seeds, scripted, picks, fc.nat(), async (seed, dice, picks, at) => {
        const players = people
          .slice(0, least)
          .with(1, { name: 'Bob', strategy: game.opponents[0].name });
        const ui = fakeUi({
          askMove: async ({ snapshot }) => ({
            kind: 'move',
            move: anyMove(picks)(snapshot, snapshot.steps),
          }),
        });
        const uncut = await playOn(ui, beginGame(setupOf(game, { seed, dice, players })));
        expect(whole(await playOn(ui, reread(somewhereIn(uncut, at))))).toEqual(whole(uncut));
      }),
    ));

  describe.each([0, 2])('at colour level %i', (level) => {
    beforeEach(() => void (chalk.level = level));
    afterEach(() => void (chalk.level = 0));

    test('its board fits any window, splits no character, and has a straight rail', () => {
      const view = viewOf(game);
      const names = fc.constantFrom(
        '佐々木',
        'Zoe\u0308',
        '👨‍👩‍👧‍👦',
        'x'.repeat(40),
        '𠮷田'.repeat(20),
        '👨‍👩‍👧‍👦'.repeat(40),
      );
      const sizes = fc.record({
        columns: fc.integer({ min: 1, max: 199 }),
        rows: fc.integer({ min: 1, max: 45 }),
      });
      check(
        fc.property(anyTable, fc.nat(), names, sizes, fc.nat(1500), (end, at, name, size, time) => {
          const snapshot = advance(somewhereIn(end, at), { kind: 'rename', member: 1, name });
          const moving = { snapshot: snapshotsOf(end)[1 + (at % end.steps)], view };
          const motion = { before: { snapshot: moving.snapshot.previous, view }, time };
          for (const drawing of [
            drawBoard({ snapshot, view }, size),
            drawBoard(moving, size, { motion }),
            drawGameOver({ snapshot: end, view }, size, { time }),
          ]) {
            const lines = drawing.map(plainText);
            expect(lines.length).toBeLessThanOrEqual(size.rows);
            const widths = lines.map((line) => stringWidth(line));
            expect(lines.filter((_, row) => widths[row] > size.columns)).toEqual([]);
            expect(lines.join()).not.toMatch(/\p{Surrogate}|\u200d(?!\p{Emoji})/u);
            const rail = lines.filter((line) => /^[╭│╰]/.test(line)).map(width);
            expect(new Set(rail).size).toBeLessThanOrEqual(1);
          }
        }),
        70,
      );
    });
  });

  test('every opponent finishes a game against itself, and stands before it has won', () => {
    // Stand is the kind of move that throws no dice, and not every game has one.
    const { state } = beginGame(setupOf(game));
    const stands = game.moves
      .map(({ name }) => name)
      .filter((name) => game.rules.dice(state, name) === 0);
    for (const { name: strategy } of game.opponents) {
      const players = people.slice(0, most).map(({ name }) => ({ name, strategy }));
      const end = finish(findDemo(setupOf(game, { players })));
      const made = stepsOf(end.previous).map(({ move }) => move);
      const neverMade = stands.filter((move) => !made.includes(move));
      expect({ strategy, isOver: isOver(end), neverMade }).toEqual({
        strategy,
        isOver: true,
        neverMade: [],
      });
    }
  });
});
