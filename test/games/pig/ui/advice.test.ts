import { mistakesAmong, reviewGame } from '../../../../src/games/pig/coach/review.js';
import { cachedSolution } from '../../../../src/games/pig/coach/solver.js';
import { pig } from '../../../../src/games/pig/index.js';
import { adviceOn, describeHabit } from '../../../../src/games/pig/ui/advice.js';
import { finish, people, playPig } from '../../../helpers/games.js';

const reviewOf = (played) => reviewGame(played, finish(cachedSolution(played.state)));
const ownChoices = (played) => reviewOf(played).choices.filter(({ seat }) => seat === 0);

const adviceAfter = (played) => {
  const mistakes = mistakesAmong(ownChoices(played));
  return [describeHabit(mistakes), adviceOn(mistakes, 1)];
};

test.each([
  ['6 s 1 6 s', 100, 'stood too early in a close game, 2 times.', 'Try to reach 20 in hand.'],
  [
    '6 6 6 6 6 6 6 1',
    100,
    'rolled too long in a close game, 4 times.',
    'Try standing at about 20.',
  ],
  [
    `5 5 5 5 5 s ${'6 '.repeat(12)}5 s 6 s`,
    100,
    'stood too early near the end, once.',
    'Try to reach 20 in hand.',
  ],
  [
    `1 ${'6 '.repeat(15)}s 6 6 6 6 6 s`,
    100,
    'stood too early near the end, once.',
    'Risk a little more then.',
  ],
  ['1 6 5 5 5 s 6 s', 50, 'stood too early when behind, once.', 'Try to reach 20 in hand.'],
  ['6 6 6 2 s', 100, 'made only small slips.', 'Keep it up!'],
])('after %s to %i the player %s %s', (script, goal, habit, remedy) => {
  expect(adviceAfter(playPig(pig, script, { goal }))).toEqual([
    habit,
    expect.stringContaining(remedy),
  ]);
});

test('a roll with a win in hand is named, however little it cost', () => {
  const players = [{ name: 'Ada', strategy: null, headStart: 98 }, people[1]];
  const played = playPig(pig, '2 2 s', { players });
  expect(reviewOf(played).cost[0]).toBeLessThan(0.01);
  expect(adviceAfter(played)).toEqual([
    'rolled too long with a win in hand, once.',
    'Lately you have rolled too long with a win in hand. Stand as soon as that wins.',
  ]);
});
