import { type Game, type Snapshot, stepsOf } from '../../engine/index.js';
import { houseRules } from './house-rules.js';
import { login } from './login.js';
import { type Doubles, rounds, rules, totals } from './rules.js';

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
  settings: houseRules,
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
