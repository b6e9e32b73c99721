import type { Game } from '../../core/game.js';
import { parseWord } from '../../core/parse.js';
import { percent } from '../../core/words.js';
import { login } from './login.js';
import { prospects } from './odds.js';
import { type DoublesState, type HouseRules, rounds, rules, totals } from './rules.js';
import { view } from './view.js';

const isLevelAfterAllRounds = ({ cards, tiebreaker }: DoublesState) =>
  tiebreaker !== null && cards.every((card) => card.length === rounds);
const isDrawn = (state: DoublesState) => rules.standing(state).winner === null;

export const doubles: Game<HouseRules, DoublesState> = {
  name: 'doubles',
  title: 'Doubles',
  summary: 'A password, then five rounds of two dice',
  example: '--player1 Ada --player2 Grace',
  people: 2,
  settings: {
    doubleFive: {
      flag: '--double-five <rule>',
      help: '5 and 5: reset sets the total to 0, blank scores 0 for the round',
      default: 'reset',
      parse: (text) => parseWord(text, ['reset', 'blank']),
    },
    stopOnPenalty: {
      flag: '--stop-on-penalty',
      help: 'a player also stops after any throw worth less than 0',
      default: false,
    },
  },
  moves: [{ name: 'roll', label: 'Roll', dice: 2 }],
  rules,
  view,
  opponents: [{ name: 'roll', description: 'Throws for player 2' }],
  *strategy() {
    return { choose: () => 'roll' };
  },
  endings: [
    { name: 'tiebreak', matches: (last) => isLevelAfterAllRounds(last) && !isDrawn(last) },
    { name: 'draw', matches: (last) => isLevelAfterAllRounds(last) && isDrawn(last) },
    {
      name: 'lucky',
      matches: ({ cards, tiebreaker }) =>
        [...cards, ...(tiebreaker ?? [])]
          .flat()
          .some(({ faces }) => faces.every((face) => face === 6)),
    },
    { name: 'negative', matches: ({ cards }) => totals(cards).every((total) => total < 0) },
  ],
  challenge: login,
  *hint(state, [first, second]) {
    const { wins, draw } = prospects(state);
    return `Chance of winning: ${first.name} ${percent(wins[0])}, ${second.name} ${percent(wins[1])}, with ${percent(draw)} for a draw.`;
  },
};
