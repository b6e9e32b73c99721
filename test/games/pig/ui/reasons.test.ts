import { rulesOfThumb } from '../../../../src/games/pig/coach/rules-of-thumb.js';
import { cachedSolution, solve } from '../../../../src/games/pig/coach/solver.js';
import { ratedSettings } from '../../../../src/games/pig/settings.js';
import { briefReason, fullReason } from '../../../../src/games/pig/ui/reasons.js';
import { finish } from '../../../helpers/games.js';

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
    expect(unsound.map(({ usually }) => usually)).toEqual([]);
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
      const sentence = fullReason(position, odds);
      const [, words, hand = 100 - score] = /so (stand|roll) \D*(\d+)?/.exec(sentence);
      const holds =
        words === 'stand'
          ? hand <= held && isBest('stand', +hand, held)
          : isBest('roll', held, hand - 1) && isBest('stand', +hand, +hand);
      if (!holds) wrong.push([position, sentence]);
    });
    expect(wrong.slice(0, 3)).toEqual([]);
  },
);

test.each([
  [9, 86, 21, 'Your opponent may win next turn, so roll until you can win.'],
  [0, 0, 20, 'It is close. A roll is worth the risk, so roll until you hold 21.'],
  [0, 0, 6, 'There is little to lose yet, so roll until you hold 21.'],
  [85, 40, 10, 'The goal is near, so roll until you can win.'],
  [0, 60, 20, 'You are 60 behind, so roll until you hold 32.'],
  [40, 10, 22, 'Standing puts you 52 ahead, so stand once you hold 18.'],
  [38, 56, 29, 'You have a lot to lose, so stand once you hold 28.'],
  [
    70,
    23,
    13,
    'This is an exception. Usually you roll on with a small hand, but here standing puts you 60 ahead, so stand once you hold 11.',
  ],
  [
    30,
    80,
    36,
    'This is an exception. Usually you roll on when your opponent is close to winning, but here you have a lot to lose, so stand once you hold 35.',
  ],
  [95, 0, 5, 'Standing wins the game at once.'],
])('with %i against %i and %i in hand: %s', (score, opponentScore, turnTotal, words) => {
  const position = { ...ratedSettings, score, opponentScore, turnTotal };
  expect(fullReason(position, finish(cachedSolution(ratedSettings)))).toBe(words);
});

test.each(games.filter(([, goal]) => goal <= 100))(
  'in %s to %i, each reason fits how far its advice goes',
  (variant, goal) => {
    const odds = finish(solve({ goal, variant }));
    const misfits = [
      /little to lose.*(can win|hold (3[1-9]|[4-9]\d))/,
      /(goal is near|you are close to winning|one good turn).*you hold/i,
      /worth the risk.*can win/,
    ];
    const wrong = new Set();
    eachPosition({ goal, variant }, 2, (position) => {
      const reason = briefReason(position, odds);
      if (misfits.some((misfit) => misfit.test(reason))) wrong.add(reason);
    });
    expect([...wrong]).toEqual([]);
  },
);

test('far from the goal, rolling for the win is not put down to a small hand', () => {
  const position = { goal: 50, variant: 'one-die', score: 10, opponentScore: 15, turnTotal: 8 };
  expect(briefReason(position, finish(cachedSolution(position)))).toBe(
    'One good turn could end the game, so roll until you can win.',
  );
});
