import { rulesOfThumb } from '../../../src/games/pig/coach/reasons.js';
import { solve } from '../../../src/games/pig/coach/solver.js';
import { rated } from '../../../src/games/pig/settings.js';
import { reason } from '../../../src/games/pig/ui/reasons.js';
import { finish } from '../../helpers/games.js';

/** Calls `visit` where there is a choice, at every `step`th score. */
function eachPosition(settings, step, visit) {
  const { goal, variant } = settings;
  for (let score = 0; score < goal; score += step)
    for (let opponentScore = 0; opponentScore < goal; opponentScore += step)
      for (let turnTotal = 2; score + turnTotal < goal; turnTotal++)
        visit({ score, opponentScore, turnTotal, goal, variant });
}

const games = ['one-die', 'two-dice', 'big'].flatMap((variant) =>
  [30, 50, 100, 101, 200].map((goal) => [variant, goal]),
);

test.each([...games, ['one-die', 1000]])(
  'in %s to %i, the move of each rule of thumb is best nine times in ten',
  (variant, goal) => {
    const odds = finish(solve({ goal, variant }));
    const offered = rulesOfThumb.filter(({ isSoundIn }) => isSoundIn({ goal, variant }));
    const counts = offered.map(() => ({ applies: 0, right: 0 }));
    eachPosition({ goal, variant }, goal <= 100 ? 1 : Math.ceil(goal / 40), (position) =>
      offered.forEach(({ applies, move }, at) => {
        if (!applies(position)) return;
        counts[at].applies++;
        if (odds(position).best === move) counts[at].right++;
      }),
    );
    const unsound = offered.filter((_, at) => counts[at].right < 0.9 * counts[at].applies);
    expect(unsound.map(({ words }) => words('Bob'))).toEqual([]);
    expect(offered.length).toBeGreaterThan(0);
  },
);

test.each(['one-die', 'two-dice', 'big'])(
  'in %s, the hand that a reason names is right',
  (variant) => {
    const odds = finish(solve({ goal: 100, variant }));
    const wrong = [];
    eachPosition({ goal: 100, variant }, 9, (position) => {
      const { score, turnTotal: held } = position;
      const isBest = (move, from, to) =>
        from > to ||
        (odds({ ...position, turnTotal: from }).best === move && isBest(move, from + 1, to));
      const sentence = reason(position, odds);
      const [, words, hand = 100 - score] = /(stand on|roll on to|roll until) ?(\d+)?/.exec(
        sentence.split('At these scores')[1],
      );
      const holds =
        words === 'stand on'
          ? hand <= held && isBest('stand', +hand, held)
          : isBest('roll', held, hand - 1) && isBest('stand', +hand, +hand);
      if (!holds) wrong.push([position, sentence]);
    });
    expect(wrong.slice(0, 3)).toEqual([]);
  },
);

test.each([
  [
    9,
    86,
    21,
    'Your opponent is within 20 of the goal, and may win next turn. At these scores, roll until you can win.',
  ],
  [0, 0, 20, 'It is close. At these scores, roll on to 21.'],
  [0, 26, 23, 'It is close. At these scores, roll on to 24.'],
  [0, 0, 6, 'With under 15 in hand, there is little to lose. At these scores, roll on to 21.'],
  [
    85,
    40,
    10,
    'A turn that starts within 20 of the goal can finish the game. At these scores, roll until you can win.',
  ],
  [
    0,
    60,
    20,
    'A hand under 30 that leaves you 20 or more behind is not enough. At these scores, roll on to 32.',
  ],
  [
    40,
    10,
    22,
    'A hand of 20 or more that puts you 30 ahead is worth banking. At these scores, stand on 18.',
  ],
  [
    0,
    20,
    35,
    'Your opponent needs over 40, so 25 or more in hand is too much to risk. At these scores, stand on 23.',
  ],
  [70, 23, 17, 'At these scores, stand on 11.'],
  [95, 0, 5, 'Standing wins the game at once.'],
])('with %i against %i and %i in hand: %s', (score, opponentScore, turnTotal, words) => {
  const position = { ...rated, score, opponentScore, turnTotal };
  expect(reason(position, finish(solve(rated)))).toBe(words);
});
