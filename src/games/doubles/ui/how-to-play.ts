// The rules of Doubles, told by its six doubles, and the house rules that setup offers.
import { listed, withSign } from '../../../common/index.js';
import type { Face } from '../../../engine/index.js';
import type { DiceExample, RulesFacts } from '../../../view/index.js';
import { houseRules, houseRulesInPlay } from '../house-rules.js';
import { doublePoints, type HouseRules, stoppingTotal } from '../rules.js';

function exampleOf(face: Face, { doubleFive }: HouseRules): DiceExample {
  const throws = [[face, face]];
  if (face === 5)
    return doubleFive === 'reset'
      ? { throws, text: 'Two 5s take your total back to 0.', result: 'Back to 0', outcome: 'loss' }
      : { throws, text: 'Two 5s score nothing.', result: 'No score', outcome: 'loss' };
  const points = doublePoints[face];
  return {
    throws,
    text: `Two ${face}s ${points > 0 ? 'score' : 'lose'} ${Math.abs(points)}.`,
    result: face === 6 ? `${withSign(points)} Lucky!` : withSign(points),
    outcome: points > 0 ? 'bonus' : 'loss',
  };
}

/** The good doubles come first, and so stand in a column of their own. */
const facesInOrder = [1, 3, 6, 2, 4, 5] as const;

export const howToPlay = (chosen: HouseRules): RulesFacts => ({
  title: 'How to play Doubles',
  summary: 'Throw two dice five times. Different faces score their sum.',
  picture: {
    label: 'A double is special',
    examples: facesInOrder.map((face) => exampleOf(face, chosen)),
    showsText: false,
  },
  notes: [
    `You stop at ${stoppingTotal} or more, or below 0.`,
    ...houseRulesInPlay(chosen).map(({ example }) => example.text),
    'The higher total wins. If they are equal, two more throws each decide.',
  ],
});

const allHouseRules = Object.values(houseRules);

export const houseRulesExplained: RulesFacts = {
  title: 'House rules for Doubles',
  summary: 'You can switch these rules on when you set up Doubles.',
  picture: {
    label: 'Gentler, or stricter',
    showsText: true,
    examples: allHouseRules.map(({ example }) => example),
  },
  notes: [
    `Their lines in setup are ${listed(
      allHouseRules.map(({ label }) => `"${label}"`),
      'and',
    )}.`,
  ],
};
