import {
  snapshotsOf,
  type Game,
  parseWord,
  type Settings,
  type Snapshot,
} from '../../engine/index.js';
import { login } from './login.js';
import { type Doubles, type HouseRules, rounds, rules, totals } from './rules.js';

const settings: Settings<HouseRules> = {
  doubleFive: {
    flag: '--double-five <rule>',
    help: '5 and 5: reset sets the total to 0, blank scores 0 for the round',
    default: 'reset',
    label: 'Two 5s',
    offers: [
      { value: 'reset', label: 'Reset', description: 'The total becomes 0' },
      { value: 'blank', label: 'Blank', description: 'The round scores nothing' },
    ],
    parse: (text) => parseWord(text, ['reset', 'blank']),
  },
  stopOnPenalty: {
    flag: '--stop-on-penalty',
    help: 'a player also stops after any throw worth less than 0',
    default: false,
    label: 'Penalties',
    offers: [
      { value: false, label: 'Play on', description: 'Only a total below 0 stops a player' },
      { value: true, label: 'Stop', description: 'Any throw that loses points stops a player' },
    ],
  },
};

const levelEnding =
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
    { name: 'tiebreak', matches: levelEnding(false) },
    { name: 'draw', matches: levelEnding(true) },
    {
      name: 'lucky',
      matches: (end) => snapshotsOf(end).some(({ last }) => last?.event.faces.join() === '6,6'),
    },
    { name: 'negative', matches: ({ state }) => totals(state.cards).every((total) => total < 0) },
  ],
  challenge: login,
};
