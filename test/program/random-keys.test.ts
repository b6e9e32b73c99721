import { seededNumbers } from '../../src/engine/index.js';
import { settle } from '../helpers/clock.js';
import { answers, json, run } from '../helpers/program.js';
import { key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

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
  demo: 'To watch this game again',
};

test('random keys through both games and every menu break nothing', async () => {
  await run('pig --goal 12 --seed saved', answers('r exit'));
  // Each start, with the keys and then the items that lead into the part that it is there to try.
  const starts = [
    ['resume --hints', ''],
    ['--seed a', ''],
    ['--seed b', '', 'Pig', 'Players'],
    ['--seed c', '', 'Watch a demo', 'Pig'],
    ['--seed i', '', 'History'],
    ['pig -y --seed d --goal 2 --dice 6', 'rs'],
    ['pig -y --seed e --goal 15 --players 6', 'p', 'Set player 1 name'],
    ['pig -y --seed h --wins 2', 'rn'],
    ['pig -y --seed f --goal 20 --opponent optimal', 'rp', 'Set number of players'],
    ['doubles -y --seed g', ''],
    ['doubles -y --seed demo --hints', '1\rD\re\r'],
    ['doubles -y --seed demo --players 1', '1\rD\re\r'],
  ];
  let seen = '';
  for (const [args, lead, ...items] of starts) {
    const draw = seededNumbers(args, keys.length);
    const terminal = openWindow(`${args} --pace 0`);
    await terminal.waitFor(/Exit|position/);
    terminal.press(lead);
    await terminal.follow(items);
    for (let burst = 0; burst < 14; burst++) {
      // The silence brings the keys of the next turn to life.
      terminal.skip(1000);
      // Apart, or they would read as text.
      for (let count = 0; count < 8; count++) {
        terminal.press(keys[draw() - 1]);
        terminal.skip(3);
        await settle();
      }
    }
    await terminal.answer(key.ctrlC, /\[exit (0|130)\]/);
    expect(terminal.raw()).not.toMatch(/undefined|NaN|\x9b/);
    seen += terminal.raw();
  }
  expect(Object.keys(places).filter((place) => !seen.includes(places[place]))).toEqual([]);
  // Reading a record plays it through the rules, so an illegal state would be reported here.
  expect((await json('history --all')).length).toBeGreaterThan(5);
});
