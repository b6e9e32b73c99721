import { parseWord } from '../../common/index.js';
import { type Game, type Settings, type Snapshot, stepsOf } from '../../engine/index.js';
import { login } from './login.js';
import { type Doubles, type HouseRules, rounds, rules, totals } from './rules.js';

const settings: Settings<HouseRules> = {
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
  },
};

const endsInTiebreaker =
  (isDrawn: boolean) =>
  ({ state }: Snapshot<Doubles>) =>
    state.tiebreaker !== null &&
    state.cards.every((card) => card.length === rounds) &&
    (rules.result(state).winner === null) === isDrawn;

export const doubles: Game<Doubles> = {
  name: 'doubles',
  title: 'Doubles',
  summary: 'A password, then five rounds of two dice',
  example: '--player1 Ada --player2 Grace',
  seats: { least: 2, most: 2 },
  people: 2,
  settings,
  moves: [{ name: 'roll', key: 'r', label: 'Roll' }],
  rules,
  opponents: [{ name: 'roll', description: 'Throws the dice' }],
  *computer() {
    return () => 'roll';
  },
  endings: [
    { name: 'tiebreak', matches: endsInTiebreaker(false) },
    { name: 'draw', matches: endsInTiebreaker(true) },
    {
      name: 'lucky',
      matches: (end) => stepsOf(end).some(({ faces }) => faces.join() === '6,6'),
    },
    { name: 'negative', matches: ({ state }) => totals(state.cards).every((total) => total < 0) },
  ],
  challenge: login,
};
