import {
  courseOf,
  type Game,
  gameCommand,
  parseWord,
  percent,
  type Settings,
  type Snapshot,
  withDefaults,
} from '../../engine/index.js';
import { prospects } from './coach/odds.js';
import { login } from './login.js';
import { type Doubles, type HouseRules, rounds, rules, totals } from './rules.js';

const settings: Settings<HouseRules> = {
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
  menuOrder: 2,
  seats: { least: 2, most: 2 },
  people: 2,
  settings,
  moves: [{ name: 'roll', key: 'r', label: 'Roll' }],
  rules,
  opponents: [{ name: 'roll', description: 'Throws for player 2' }],
  *computer() {
    return () => 'roll';
  },
  endings: [
    { name: 'tiebreak', matches: levelEnding(false) },
    { name: 'draw', matches: levelEnding(true) },
    {
      name: 'lucky',
      matches: (end) => courseOf(end).some(({ last }) => last?.event.faces.join() === '6,6'),
    },
    { name: 'negative', matches: ({ state }) => totals(state.cards).every((total) => total < 0) },
  ],
  challenge: login,
  *hint({ state, players }) {
    const { wins, draw } = prospects(state);
    const chances = players.map(({ name }, seat) => `${name} ${percent(wins[seat]!)}`);
    return `Chance of winning: ${chances.join(', ')}, with ${percent(draw)} for a draw.`;
  },
  lastWords: ({ tiebreaker }, winner) =>
    tiebreaker && { won: 'the tiebreaker', points: totals(tiebreaker)[winner]! },
  json: ({ tiebreaker }) => ({ tiebreak: tiebreaker && totals(tiebreaker) }),
  commands: [
    gameCommand({
      under: 'odds',
      usage: 'doubles',
      about: 'the chance of each ending',
      example: 'odds doubles --double-five blank',
      flags: settings,
      run: async (given) =>
        (await import('./ui/odds-report.js')).oddsReport(withDefaults(settings, given)),
    }),
  ],
  loadView: async () => (await import('./ui/view.js')).view,
};
