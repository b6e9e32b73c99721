// Each house rule is described here once: its flag, its line of setup, its words in the heading and
// its picture on the Rules page. What it does is in rules.ts.
import { parseWord } from '../../common/index.js';
import type { Setting } from '../../engine/index.js';
import type { DiceExample } from '../../view/index.js';
import { doublePoints, type HouseRules } from './rules.js';

interface HouseRule<Value = unknown> extends Setting<Value> {
  /** These two describe the rule when it does not have its default. */
  readonly inHeading: string;
  readonly example: DiceExample;
}

export const houseRules: { readonly [Key in keyof HouseRules]: HouseRule<HouseRules[Key]> } = {
  doubleFive: {
    flag: '--double-five <rule>',
    help: 'what two 5s do: reset takes your total to 0, and blank scores nothing',
    default: 'reset',
    label: 'Throwing 5 5',
    offeredValues: [
      { value: 'reset', label: 'Your total goes back to 0' },
      { value: 'blank', label: 'You score nothing, and keep your total' },
    ],
    parse: (text) => parseWord(text, ['reset', 'blank']),
    inHeading: '5 5 is blank',
    example: {
      text: 'Two 5s score nothing, and leave your total alone.',
      throws: [[5, 5]],
      result: 'You keep your total.',
      outcome: 'gain',
    },
  },
  stopOnPenalty: {
    flag: '--stop-on-penalty',
    help: 'a player also stops after any throw worth less than 0',
    default: false,
    label: 'Losing points',
    offeredValues: [
      { value: false, label: 'You throw on, unless your total is below 0' },
      { value: true, label: 'You get no more throws' },
    ],
    inHeading: 'penalties stop',
    example: {
      text: 'You also stop after any throw that loses points.',
      throws: [[2, 2]],
      result: `${doublePoints[2]}, and you stop.`,
      outcome: 'loss',
    },
  },
};

export const houseRulesInPlay = (chosen: HouseRules): HouseRule[] =>
  Object.entries(houseRules).flatMap(([key, rule]) =>
    chosen[key as keyof HouseRules] === rule.default ? [] : rule,
  );
