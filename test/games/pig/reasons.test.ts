// Each sentence is read back, and every claim in it is checked against the solver or the dice.
import { solve } from '../../../src/games/pig/coach/solver.js';
import { reason } from '../../../src/games/pig/ui/reasons.js';
import { finish } from '../../helpers/games.js';
import { throwsOf } from '../../helpers/oracle.js';

describe.each(['one-die', 'two-dice', 'big'])('%s', (variant) => {
  test('every reason is true of its position, and argues for the best move', () => {
    const goal = 100;
    const odds = finish(solve({ goal, variant }));
    const throws = throwsOf(variant);
    const mean = (of) => throws.reduce((sum, outcome) => sum + of(outcome), 0) / 36;
    const gathers = [1];
    for (let need = 1; need <= goal; need++)
      gathers.push(mean((outcome) => (outcome > 0 ? gathers[Math.max(0, need - outcome)] : 0)));
    const isAbout = (percent, chance) => Math.abs(percent - 100 * chance) <= 1;

    function claimsAt(position) {
      const { score, opponentScore, turnTotal } = position;
      const { best, stand } = odds(position);
      const total = score + turnTotal;
      const gain = mean((outcome) => (outcome > 0 ? outcome : 0));
      const loss = mean((outcome) => ({ bust: turnTotal, wipeout: total })[outcome] ?? 0);
      const ifLevel = () => odds({ ...position, opponentScore: total }).best;
      const rollsUpTo = (end) => {
        for (let hand = turnTotal; hand < end; hand++)
          if (odds({ ...position, turnTotal: hand }).best !== 'roll') return false;
        return odds({ ...position, turnTotal: end }).best === 'stand';
      };
      const bust = () => 1 - odds({ score: opponentScore, opponentScore: score, turnTotal: 0 }).win;
      return [
        [/^Standing wins the game at once/, () => total >= goal],
        [
          /^On average a roll gains (\S+) points and loses (\S+),/,
          (a, b) => Math.abs(a - gain) < 0.051 && Math.abs(b - loss) < 0.051,
        ],
        [/so bank it/, () => best === 'stand' && loss > gain],
        [/so roll again/, () => best === 'roll' && gain > loss],
        [
          /^Standing puts you (\d+) ahead/,
          (lead) => lead === total - opponentScore && best === 'stand' && ifLevel() === 'roll',
        ],
        [
          /^A bust would cut your chance from \D?(\d+)% to \D?(\d+)%/,
          (a, b) => best === 'stand' && isAbout(a, stand) && isAbout(b, bust()),
        ],
        [
          /^They need (\d+), and get it in one turn (\d+)%/,
          (need, share) => need === goal - opponentScore && isAbout(share, gathers[need]),
        ],
        [
          /^Standing leaves you (\d+) behind/,
          (gap) => gap === opponentScore - total && ifLevel() === 'stand',
        ],
        [
          /^You need (\d+) more, and rolling on gets there (\d+)%/,
          (need, share) =>
            need === goal - total && isAbout(share, gathers[need]) && rollsUpTo(goal - score),
        ],
        [/^Standing hands over the turn with (\d+) still/, (need) => need === goal - total],
        [/roll on to (\d+)/, (end) => best === 'roll' && rollsUpTo(end)],
        [/roll on until you can win/, () => best === 'roll' && rollsUpTo(goal - score)],
      ];
    }

    const [wrong, used] = [[], new Set()];
    for (let score = 0; score < goal; score += 7)
      for (let opponentScore = 0; opponentScore < goal; opponentScore += 6)
        for (let turnTotal = 2; turnTotal < 45; turnTotal++) {
          const position = { score, opponentScore, turnTotal, goal, variant };
          const sentence = reason(position, odds);
          const made = claimsAt(position).filter(([words]) => words.test(sentence));
          for (const [words] of made) used.add(words.source);
          if (
            made.length === 0 ||
            made.some(([words, holds]) => !holds(...words.exec(sentence).slice(1).map(Number)))
          )
            wrong.push([position, sentence]);
        }
    expect(wrong.slice(0, 3)).toEqual([]);
    expect([...used].join()).toMatch(
      /^(?=.*ahead)(?=.*behind)(?=.*They need)(?=.*bank it)(?=.*again)/,
    );
  });
});
