import { range } from '../../src/common/index.js';
import { advance, turnOf } from '../../src/engine/index.js';
import { doubles } from '../../src/games/doubles/index.js';
import { pig } from '../../src/games/pig/index.js';
import { ratedSettings } from '../../src/games/pig/settings.js';
import { progressNewsOf } from '../../src/progress/news.js';
import * as record from '../../src/storage/record.js';
import { describeGains, describeGamesToLevel } from '../../src/view/index.js';
import { finish, people, playDoubles, playPig, playWith, setupOf } from '../helpers/games.js';
import { saveHistory } from '../helpers/history.js';
import { testContext, write } from '../helpers/program.js';

afterEach(() => jest.restoreAllMocks());

/** Gives the words after `game`, which is taken to have been thrown by its seed. */
function newsAfter(game, earlier, dice = []) {
  if (earlier) saveHistory(earlier);
  const finished = { ...game, setup: { ...game.setup, dice } };
  const news = finish(progressNewsOf(testContext().home, finished));
  return [...describeGains(news), ...describeGamesToLevel(news)];
}

describe('a new best', () => {
  const shortPig = (script) => playPig(pig, script, { goal: 10 });
  const [adaBanks11, adaBanks18, bobWins] = ['6 5 s', '6 6 6 s', '1 6 6 s'].map(shortPig);
  const inBigPig = (script) =>
    advance(playDoubles(pig, script, { goal: 10, variant: 'big' }), {
      kind: 'step',
      seat: 0,
      move: 'stand',
      faces: [],
    });

  test('is told with the highest earlier value', () => {
    expect(newsAfter(adaBanks18, [adaBanks11, shortPig('6 6 s'), bobWins, adaBanks11])).toEqual([
      "A new best! Ada's best turn is now 18, up from 12.",
    ]);
  });

  test('can be that of the loser, and of both players at once', () => {
    expect(newsAfter(playDoubles(doubles, '65 22 66'), [playDoubles(doubles, '66 44')])).toEqual([
      "A new best! Ada's best total is now 311, up from 300.",
      "A new best! Bob's best total is now -50, up from -75.",
    ]);
  });

  test('names its variant, whatever has been banked in another', () => {
    expect(newsAfter(inBigPig('33'), [inBigPig('65'), adaBanks18])).toEqual([
      "A new best! Ada's best turn in Big Pig is now 12, up from 11.",
    ]);
  });

  test('is not hidden by a better game on a seed that was played long before', () => {
    const [first, again] = [adaBanks11, shortPig('6 6 6 6 s')].map((game) => ({ game, seed: 'x' }));
    expect(newsAfter(adaBanks18, [first, ...Array(9).fill(bobWins), again])).toEqual([
      expect.stringContaining('is now 18, up from 11'),
    ]);
  });

  test.each([
    ['in a first game', []],
    ['in a first game of Pig', [playDoubles(doubles, '22 44')]],
    ['after games with --dice alone', [{ game: adaBanks11, keepsDice: true }]],
    ['with --dice', [adaBanks11], [6]],
    ['by drawing level', [adaBanks18, adaBanks11]],
    [
      'on dice that were seen long ago',
      [{ game: bobWins, seed: 'demo' }, ...Array(9).fill(adaBanks11)],
    ],
  ])('is not set %s', (_, earlier, dice = []) => {
    expect(newsAfter(adaBanks18, earlier, dice)).toEqual([]);
  });

  test('is not searched for far beyond the latest game that is as good', () => {
    const reads = jest.spyOn(record, 'parseRecord');
    newsAfter(adaBanks18, [...Array(30).fill(adaBanks11), adaBanks18]);
    expect(reads).toHaveBeenCalledTimes(2);
  });

  test('is none if the saved games cannot be read', () => {
    write('home', 'This is a file.');
    expect(newsAfter(adaBanks18)).toEqual([]);
  });
});

describe('a level', () => {
  const againstMouse = [people[0], { name: 'Computer', strategy: 'hold:10' }];

  /** Gives games in which Ada plays this strategy. */
  function gamesBy(strategy, count, players = againstMouse) {
    const computers = [strategy, 'hold:10'].map((name) =>
      finish(pig.computer(name, ratedSettings)),
    );
    return range(count).map((number) =>
      playWith(setupOf(pig, { seed: `${strategy} ${number}`, players }), (now) =>
        computers[turnOf(now)](now.state),
      ),
    );
  }

  const levelNewsAfter = (games) =>
    newsAfter(games.at(-1), games.slice(0, -1)).filter((words) => words.includes('level'));

  test.each([
    [1, ['Ada will get a level after 4 more games.']],
    [4, ['Ada will get a level after 1 more game.']],
    [5, ['Ada has a first level: Learner!']],
    [6, []],
  ])('after %i games the news is %j', (count, news) => {
    expect(levelNewsAfter(gamesBy('hold:10', count))).toEqual(news);
  });

  test('is counted down for two people in one sentence', () => {
    expect(levelNewsAfter(gamesBy('hold:10', 2, people.slice(0, 2)))).toEqual([
      'Ada and Bob will get a level after 3 more games.',
    ]);
  });

  test('is news when it rises, also after more games than it goes by', () => {
    const newsOver = (games, from) =>
      range(games.length - from).flatMap((more) => levelNewsAfter(games.slice(0, from + more + 1)));
    expect(newsOver([...gamesBy('hold:10', 25), ...gamesBy('optimal', 20)], 25)).toEqual(
      ['Steady', 'Skilled', 'Expert'].map((level) => `Ada goes up a level, to ${level}!`),
    );
  });

  test('is no news when it falls', () => {
    expect(levelNewsAfter([...gamesBy('optimal', 5), ...gamesBy('hold:4', 1)])).toEqual([]);
  });
});
