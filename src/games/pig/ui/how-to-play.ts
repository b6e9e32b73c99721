// The rules of each variant of Pig, told by the dice of a few turns.
import type { DiceExample, RulesFacts } from '../../../view/index.js';
import type { PigSettings, Variant } from '../rules.js';
import { settings, titles } from '../settings.js';

const lostHand = { result: 'You bank nothing.', outcome: 'loss' } as const;
const oneOfTwoDice = {
  throws: [
    [3, 4],
    [1, 5],
  ],
  ...lostHand,
} as const;

const examples: Record<Variant, readonly DiceExample[]> = {
  'one-die': [
    {
      text: 'Each roll goes into your hand. Stand, and you bank it for good.',
      throws: [[4], [6], [5]],
      button: 'Stand',
      result: 'You bank 15.',
      outcome: 'gain',
    },
    {
      text: 'Roll a 1, and your hand is lost. What you have banked is safe.',
      throws: [[4], [6], [5], [1]],
      ...lostHand,
    },
  ],
  'two-dice': [
    {
      text: 'Both dice go into your hand. Stand, and you bank it.',
      throws: [
        [3, 4],
        [6, 5],
      ],
      button: 'Stand',
      result: 'You bank 18.',
      outcome: 'gain',
    },
    { text: 'Roll one 1, and your hand is lost.', ...oneOfTwoDice },
    {
      text: 'Roll two 1s, and you lose your banked points as well.',
      throws: [[1, 1]],
      result: 'You are back on 0.',
      outcome: 'loss',
    },
  ],
  big: [
    {
      text: 'Both dice go into your hand, and a double counts twice.',
      throws: [
        [3, 4],
        [5, 5],
      ],
      button: 'Stand',
      result: 'You bank 27.',
      outcome: 'bonus',
    },
    { text: 'Roll one 1, and your hand is lost. What you have banked is safe.', ...oneOfTwoDice },
    {
      text: 'But two 1s are worth 25.',
      throws: [[1, 1]],
      result: '25 in hand.',
      outcome: 'bonus',
    },
  ],
};

export const howToPlay = ({ goal, variant }: PigSettings): RulesFacts => ({
  title: `How to play ${titles[variant]}`,
  summary: `Roll as often as you dare. The first to bank ${goal} wins.`,
  picture: { label: 'What a turn can bring', examples: examples[variant], showsText: true },
  notes: [
    `When you stand or lose your hand, the ${variant === 'one-die' ? 'die goes' : 'dice go'} to the next player.`,
  ],
});

export const variantRules: RulesFacts[] = (['two-dice', 'big'] as const).map((variant) => ({
  ...howToPlay({ goal: settings.goal.default, variant }),
  notes: [`To play ${titles[variant]}, choose Game when you set up Pig.`],
}));
