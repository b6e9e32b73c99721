import { setTimeout } from 'node:timers/promises';
import { stream } from '../../src/engine/index.js';
import { answers, json, run } from '../helpers/program.js';
import { key, openTerminal } from '../helpers/terminal.js';

// No q or Ctrl-D: only a menu's Exit ends a run early. y and n answer the question before a new game.
const keys = [
  ...'rrrrrrsssssRShnyp?f 12xé語',
  ...Object.values(key).slice(0, 6),
  key.enter,
  key.enter,
  key.down,
  key.down,
  key.ctrlT,
  key.escape,
  '\x1b[Z',
  '\x1b[15~',
  '\x7f',
  '\x00',
  '\x9b',
];
const places = {
  'main menu': 'What would you like to do?',
  setup: 'Defaults',
  seats: 'Who is playing?',
  history: 'Which game?',
  login: 'Type the character',
  Pig: 'Stand, bank',
  Doubles: 'Round 1',
  Players: 'Set player 1 name',
  name: 'Name of player',
  'number of players': 'How many players?',
  'new game': 'Leave this game',
  'game over': 'What next?',
  demo: 'Space',
};

test('random keys through both games and every menu break nothing', async () => {
  run('pig --goal 12 --seed saved', answers('r exit'));
  // Each start, and the keys that lead into the part that it is there to try.
  const starts = [
    ['--seed a', ''],
    ['--seed b', '\rj\r'],
    ['--seed c', key.up + key.up + '\r\r'],
    ['resume --hints', ''],
    ['pig -y --seed d --goal 2 --dice 6', 'rs'],
    ['pig -y --seed e --goal 15 --players 6', 'p\r'],
    ['pig -y --seed h --wins 2', 'rn'],
    ['pig -y --seed f --goal 20 --opponent optimal', 'rpjj\r'],
    ['doubles -y --seed g', ''],
    ['doubles -y --seed demo --hints', '1\rD\re\r'],
    ['doubles -y --seed demo --players 1', '1\rD\re\r'],
  ];
  let seen = '';
  for (const [args, lead] of starts) {
    const draw = stream(args, keys.length);
    const terminal = openTerminal(`${args} --pace 0.01`);
    await terminal.waitFor(/Exit|position/);
    terminal.press(lead);
    for (let burst = 0; burst < 14 && !terminal.hasExited(); burst++) {
      // The silence brings the keys of the next turn to life.
      await setTimeout(170);
      // Apart, or they would read as text.
      for (let count = 0; count < 8; count++) {
        terminal.press(keys[draw() - 1]);
        await setTimeout(3);
      }
    }
    terminal.press(key.ctrlC);
    expect([0, 130]).toContain(await terminal.exitCode());
    expect(terminal.raw()).not.toMatch(/undefined|NaN|\x9b/);
    seen += terminal.raw();
  }
  expect(Object.keys(places).filter((place) => !seen.includes(places[place]))).toEqual([]);
  // Reading a record plays it through the rules, so an illegal state would be reported here.
  expect(json('history --all').length).toBeGreaterThan(5);
});
