// The figures on a person's card, and the search for a new best.
import { gatherStatistics } from '../../src/cli/stats/cards.js';
import { newBestsIn } from '../../src/progress/news.js';
import { advance } from '../../src/engine/index.js';
import { doubles } from '../../src/games/doubles/index.js';
import { pig } from '../../src/games/pig/index.js';
import { finish, people, playDoubles, playPig } from '../helpers/games.js';
import { saveHistory } from '../helpers/history.js';
import { testContext, write } from '../helpers/program.js';

const shortPig = (script, options) => playPig(pig, script, { goal: 10, ...options });
const [adaWins, bobWins] = [shortPig('6 5 s'), shortPig('1 6 6 s')];
const abandoned = (game) => advance(game, { kind: 'abandon' });
const seeded = (game) => ({ ...game, setup: { ...game.setup, dice: [] } });
const step = (seat, face) => ({
  kind: 'step',
  seat,
  move: face ? 'roll' : 'stand',
  faces: face ? [face] : [],
});

/** Gives each person's figures as `{ Ada: { Pig: { Won: '1 of 2' } } }`, whoever played last first. */
function cardsAfter(games) {
  saveHistory(games);
  const { cards } = finish(gatherStatistics(testContext().home, () => undefined));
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

  test('counts a win with --dice, but no best and no Lucky!', () => {
    const games = [shortPig('6 6 6 s'), playDoubles(doubles, '66 22')];
    expect(cardsAfter(games.map((game) => ({ game, keepsDice: true }))).Ada).toEqual({
      Pig: { Won: '1 of 1', 'Wins in a row': '1' },
      Doubles: { Won: '1 of 1', 'Wins in a row': '1' },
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
    const game = entries.reduce(advance, playPig(pig, '2 s 1'));
    expect(cardsAfter([game]).Ada.Pig['Best turn']).toBe('2');
  });
});

describe('a new best', () => {
  function bestsIn(game, earlier) {
    saveHistory(earlier);
    return finish(newBestsIn(testContext().home, game));
  }
  const adaBanks18 = seeded(shortPig('6 6 6 s'));

  test('is told with the highest earlier value', () => {
    expect(bestsIn(adaBanks18, [adaWins, shortPig('6 6 s'), bobWins, adaWins])).toEqual([
      { name: 'Ada', label: 'Best turn', value: 18, before: 12 },
    ]);
  });

  test('can be that of the loser, and of both players at once', () => {
    const bests = bestsIn(seeded(playDoubles(doubles, '65 22 66')), [
      playDoubles(doubles, '66 44'),
    ]);
    expect(bests).toEqual([
      { name: 'Ada', label: 'Best total', value: 311, before: 300 },
      { name: 'Bob', label: 'Best total', value: -50, before: -75 },
    ]);
  });

  test.each([
    ['in a first game', adaBanks18, []],
    ['in a first game of Pig', adaBanks18, [playDoubles(doubles, '22 44')]],
    ['after games with --dice alone', adaBanks18, [{ game: adaWins, keepsDice: true }]],
    ['with --dice', shortPig('6 6 6 s'), [adaWins]],
    ['by drawing level', adaBanks18, [shortPig('6 6 6 s'), adaWins]],
  ])('is not set %s', (_, game, earlier) => {
    expect(bestsIn(game, earlier)).toEqual([]);
  });

  test('is not searched for beyond the latest game that is as good', () => {
    const stepsAfter = (earlier) => {
      saveHistory(earlier);
      return [...newBestsIn(testContext().home, adaBanks18)].length;
    };
    const worse = Array(9).fill(adaWins);
    expect(
      stepsAfter([shortPig('6 6 6 s'), ...worse]) - stepsAfter([...worse, shortPig('6 6 6 s')]),
    ).toBe(9);
  });

  test('is none if the saved games cannot be read', () => {
    write('home', 'This is a file.');
    expect(finish(newBestsIn(testContext().home, adaBanks18))).toEqual([]);
  });
});
