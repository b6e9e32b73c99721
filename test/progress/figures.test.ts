import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { cardOf, peopleWithCards } from '../../src/cli/progress/cards.js';
import { advance } from '../../src/engine/index.js';
import { doubles } from '../../src/games/doubles/index.js';
import { pig } from '../../src/games/pig/index.js';
import { gatherStatistics } from '../../src/progress/statistics.js';
import { finish, people, playDoubles, playPig } from '../helpers/games.js';
import { saveHistory } from '../helpers/history.js';
import { sandbox, testContext } from '../helpers/program.js';

const shortPig = (script, options) => playPig(pig, script, { goal: 10, ...options });
const [adaWins, bobWins] = [shortPig('6 5 s'), shortPig('1 6 6 s')];
const abandoned = (game) => advance(game, { kind: 'abandon' });
const step = (seat, face) => ({
  kind: 'step',
  seat,
  move: face ? 'roll' : 'stand',
  faces: face ? [face] : [],
});

/** Gives each person's figures as `{ Ada: { Pig: { Won: '1 of 2' } } }`, whoever played last first. */
function cardsAfter(games) {
  saveHistory(games);
  return cardsNow();
}

function cardsNow() {
  const statistics = finish(gatherStatistics(testContext().home, () => undefined));
  const cards = peopleWithCards(statistics).map(cardOf);
  const byKey = (items, entryOf) => Object.fromEntries(items.map(entryOf));
  return byKey(cards, ({ name, games }) => [
    name,
    byKey(games, ({ title, figures }) => [
      title,
      byKey(figures, ({ label, value }) => [label, value]),
    ]),
  ]);
}

describe('a card', () => {
  test('has wins, the longest run of them, and the best turn, and nothing on a game that was not played', () => {
    const cards = cardsAfter([adaWins, adaWins, bobWins, adaWins, shortPig('6 6 6 1 4 s')]);
    expect(cards).toEqual({
      Ada: { Pig: { Won: '3 of 4', 'Wins in a row': '2', 'Best turn': '11' } },
      Bob: { Pig: { Won: '1 of 4', 'Wins in a row': '1', 'Best turn': '12' } },
    });
  });

  test('comes first for whoever played last', () => {
    const cy = shortPig('6 5 s', {
      players: [people[2], { name: 'Computer', strategy: 'classic' }],
    });
    expect(Object.keys(cardsAfter([adaWins, cy]))).toEqual(['Cy', 'Ada', 'Bob']);
  });

  test('ends a run at a draw, and leaves the tiebreaker out of the best total', () => {
    const [won, drawn] = ['66 22', '66 66 65 65 65 65'].map((script) =>
      playDoubles(doubles, script),
    );
    expect(cardsAfter([won, drawn, won]).Ada).toEqual({
      Doubles: { Won: '2 of 3', 'Wins in a row': '1', 'Best total': '300', 'Lucky!': '3 times' },
    });
  });

  test('counts a game as left unfinished only for those who had moved in it', () => {
    const { Ada, Bob } = cardsAfter([adaWins, abandoned(shortPig('6')), shortPig('5')]);
    expect([Ada.Pig['Left unfinished'], Bob.Pig['Left unfinished']]).toEqual(['1', undefined]);
  });

  test('counts a win with --dice, but no run, no best and no Lucky!', () => {
    const games = [shortPig('6 6 6 s'), playDoubles(doubles, '66 22')];
    expect(cardsAfter(games.map((game) => ({ game, keepsDice: true }))).Ada).toEqual({
      Pig: { Won: '1 of 1', 'Wins in a row': '0' },
      Doubles: { Won: '1 of 1', 'Wins in a row': '0' },
    });
  });

  test('leaves out a turn that a stand-in played, or began', () => {
    const [leaves, returns] = [
      { kind: 'leave', member: 0, standIn: 'classic' },
      { kind: 'return', member: 0 },
    ];
    const entries = [
      leaves,
      step(0, 6),
      step(0, 6),
      step(0),
      step(1, 1),
      step(0, 6),
      returns,
      step(0, 5),
      step(0),
    ];
    const game = entries.reduce(advance, playPig(pig, '2 s 1', { goal: 25 }));
    expect(cardsAfter([game]).Ada.Pig['Best turn']).toBe('2');
  });

  test('leaves out a total of which a stand-in threw a part', () => {
    const throwOf = (seat, faces) => ({ kind: 'step', seat, move: 'roll', faces });
    const entries = [
      { kind: 'leave', member: 0, standIn: 'roll' },
      throwOf(0, [1, 2]),
      { kind: 'return', member: 0 },
      throwOf(1, [2, 2]),
      throwOf(0, [6, 6]),
    ];
    const { Ada, Bob } = cardsAfter([entries.reduce(advance, playDoubles(doubles, ''))]);
    expect([Ada.Doubles['Best total'], Bob.Doubles['Best total']]).toEqual([undefined, '-50']);
  });

  test('does not count a finished game as left unfinished when its series is given up', () => {
    const series = { startedAt: new Date(0).toISOString(), seed: 'seed-0', game: 1 };
    expect(cardsAfter([abandoned(shortPig('6 5 s', { series, wins: 2 }))]).Ada.Pig).toEqual({
      Won: '1 of 1',
      'Wins in a row': '1',
      'Best turn': '11',
    });
  });

  test('counts a series that was won as a cup', () => {
    const series = { startedAt: new Date(0).toISOString(), seed: 'seed-0', game: 1 };
    const { Ada, Bob } = cardsAfter([shortPig('6 5 s', { series, wins: 1 })]);
    expect([Ada.Pig.Cups, Bob.Pig.Cups]).toEqual(['1', undefined]);
  });

  test('goes by when the games began, and not by the times of their files', () => {
    const before = cardsAfter([...Array(5).fill(adaWins), ...Array(5).fill(bobWins)]);
    readdirSync(sandbox.home).forEach((file, index) => {
      const time = 1000 + 2 * (index % 5) + (index < 5 ? 0 : 1);
      utimesSync(join(sandbox.home, file), time, time);
    });
    expect([before.Ada.Pig['Wins in a row'], cardsNow()]).toEqual(['5', before]);
  });

  const withDice = (game) => ({ game, keepsDice: true });
  const onOneSeed = (game) => ({ game, seed: 'demo' });

  test.each([
    ['wins with --dice', [adaWins, ...Array(3).fill(withDice(adaWins))], '1'],
    ['a loss with --dice', [adaWins, withDice(bobWins), adaWins], '2'],
    ['wins on a seed again', Array(3).fill(onOneSeed(adaWins)), '1'],
    ['a loss on a seed again', [onOneSeed(adaWins), onOneSeed(bobWins), adaWins], '2'],
  ])('has a run that %s neither makes nor ends', (_, games, run) => {
    expect(cardsAfter(games).Ada.Pig['Wins in a row']).toBe(run);
  });

  test.each([
    ['a seed again', [onOneSeed(adaWins), onOneSeed(shortPig('6 6 6 s'))]],
    [
      'a seed that was only begun',
      [adaWins, onOneSeed(shortPig('6')), onOneSeed(shortPig('6 6 6 s'))],
    ],
    ['a game that was left', [adaWins, abandoned(playPig(pig, '6 6 6 5 s'))]],
  ])('takes no best from %s', (_, games) => {
    expect(cardsAfter(games).Ada.Pig['Best turn']).toBe('11');
  });

  test('has a best turn for each variant', () => {
    const bigPig = playDoubles(pig, '11 33', { goal: 30, variant: 'big' });
    expect(cardsAfter([advance(bigPig, step(0)), shortPig('6 6 s')]).Ada.Pig).toMatchObject({
      'Best turn': '12',
      'Best turn, Big Pig': '37',
    });
  });
});
