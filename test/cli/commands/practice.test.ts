// Ratings, and practice.
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from '../../../src/common/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { playWith, setupOf } from '../../helpers/games.js';
import { saveHistory } from '../../helpers/history.js';
import { answers, json, mapInTurn, run, sandbox, write } from '../../helpers/program.js';
import { askedToRoll, key } from '../../helpers/screen.js';
import { openWindow } from '../../helpers/window.js';

/** Saves a game for each item, the oldest first, in which the first seat stands on `hold`. */
function saveGames(games) {
  const played = games.map(({ name = 'Ada', hold = 2, strategy = 'classic', ...settings }, n) => {
    const players = [
      { name, strategy: null },
      { name: 'Hal', strategy },
    ];
    const game = playWith(
      setupOf(pig, { seed: `game-${n}`, ...settings, players }),
      ({ state: { turn, scores } }) =>
        turn.total >= (turn.seat === 0 ? hold : 20) ||
        (turn.total > 0 && scores[turn.seat] + turn.total >= 100)
          ? 'stand'
          : 'roll',
    );
    return { game, seed: game.setup.seed };
  });
  saveHistory(played);
}
const times = (count, game) => Array(count).fill(game);

describe('stats', () => {
  test('it opens with the rating, its trend and the costliest habit', async () => {
    saveGames([...times(5, { hold: 4 }), ...times(5, { hold: 23 })]);
    expect((await run('stats')).stdout).toMatchInlineSnapshot(`
     Ada
       Ladder: has beaten Classic. Daredevil is next.
       Level: Learner, the second of five.
       Better than before, and about halfway to Steady.
       Mistakes lost 1.62 points a turn in the last 10 games of Pig.
       Steady begins below 1.2.
       Getting better: the earlier games lost 2.92, and the later ones 0.35.
       Lately you have stood too early. Risk more when behind, or near the end.
       Pig: Won 3 of 10. Wins in a row 3. Best turn 27.

     10 finished games.
     Player         Game  Played  Won  Lost     1s
     Hal (Classic)  Pig       10    7     3  17.0%
     Ada            Pig       10    3     7  16.9%
     1s is the share of a player's dice that showed a 1. Fair dice give 16.7%.

     The dice look fair after 725 rolls. Fair dice are this uneven 67% of the time.
     The faces 1 to 6 came 123, 134, 117, 122, 122 and 107 times.

    `);
  });

  test('its advice follows the habit of the latest games', async () => {
    saveGames([...times(10, { hold: 4 }), ...times(3, { hold: 45 })]);
    expect((await run('stats')).stdout).toContain('Lately you have rolled too long');
  });

  test('the cost is the mean of the reviews of the last 20 rated games', async () => {
    saveGames([{ hold: 2 }, ...times(19, { hold: 20 }), { hold: 2, goal: 50 }, { hold: 10 }]);
    const rated = [...Array(22).keys()].filter((n) => n !== 0 && n !== 20);
    const total = sum(await mapInTurn(rated, async (n) => (await json(`review g${n}`)).cost[0]));
    expect((await json('stats')).players.find(({ computer }) => !computer)).toMatchObject({
      played: 22,
      costPerGame: expect.closeTo(total / 20, 12),
    });
  });

  test("of a person's games on one seed, only the first counts for their level", async () => {
    saveGames([
      { seed: 'b', hold: 4 },
      ...times(5, { seed: 'b', hold: 23 }),
      { name: 'Bo', seed: 'b' },
    ]);
    // The first is the one that started first, even if it was finished last.
    utimesSync(join(sandbox.home, 'g0.jsonl'), 1003.5, 1003.5);
    const row = async (name) =>
      (await json('stats')).players.find((player) => player.name === name);
    expect(await row('Ada')).toMatchObject({
      played: 6,
      costPerGame: (await json('review g0')).cost[0],
    });
    expect((await row('Bo')).costPerGame).toBe((await json('review g6')).cost[0]);
    expect((await run('stats')).stdout).toMatch(/^Ada\n.*\n +To get a level, play 4 more games/m);
  });

  test('a person has one row under the latest spelling, and never that of a computer', async () => {
    saveGames([
      { name: 'ADA' },
      { name: 'A\u200bda' },
      { name: 'ada', strategy: 'optimal' },
      { name: 'hal' },
    ]);
    const rows = (await json('stats')).players.map(({ name, played, computer, costPerGame }) => [
      name,
      played,
      computer,
      costPerGame !== null,
    ]);
    expect(rows.sort()).toEqual([
      ['Hal', 1, true, false],
      ['Hal', 3, true, false],
      ['ada', 3, false, true],
      ['hal', 1, false, true],
    ]);
  });
});

describe('practice', () => {
  test.each([1, 10, 11, 100])('a set of %i keeps every promise', async (count) => {
    saveGames([{ name: 'Bob' }, ...times(8, {})]);
    const set = await json(`practice --seed s --count ${count} --player Ada`);
    const { player, positions } = set;
    expect([
      player,
      new Set(positions.map(({ score, against, turn }) => [score, against, turn].join())).size,
    ]).toEqual(['Ada', count]);
    expect(
      positions.filter(
        ({ score, turn, roll, stand }) => score + turn >= 100 || Math.abs(roll - stand) < 0.005,
      ),
    ).toEqual([]);
    const rolls = positions.filter(({ best }) => best === 'roll').length;
    if (count >= 10) expect(Math.max(rolls, count - rolls)).toBeLessThanOrEqual(0.7 * count);

    const own = positions.filter(({ from }) => from);
    expect(own).toHaveLength(Math.floor(count / 2));
    for (const { from, score, against, turn } of own.slice(0, 3)) {
      const choices = (await json(`review ${from}`)).choices.filter(
        ({ seat, cost }) => seat === 1 && cost >= 0.01,
      );
      expect([from === 'g0', choices]).toEqual([
        false,
        expect.arrayContaining([expect.objectContaining({ score, against, turn })]),
      ]);
    }
    expect(await json(`practice --seed s --count ${count} --player aDA`)).toEqual(set);
  });

  test('with no saved games it plays on a pipe, and saves nothing', async () => {
    const { player, positions } = await json('practice --seed demo');
    const words = positions.map(({ best }, n) =>
      n < 3 ? { roll: 'hold', stand: 'r' }[best] : best,
    );
    const { status, stdout, lastLine } = await run(
      'practice --seed demo',
      answers(`what ${words.join(' ')}`),
    );
    expect([player, status, lastLine, await json('history')]).toEqual([
      null,
      0,
      'Practice over: 7 of 10 right.',
      [],
    ]);
    expect(stdout.split('\n\n').slice(0, 2).join('\n\n')).toMatchInlineSnapshot(`
     Practice: find the best move in Pig.
     Seed: demo

     Practice, 1 of 10.
     You have 56 banked and 4 in hand. Your opponent has 18.
     Type roll or stand.
     That is not an answer here. To leave, type exit.
     Type roll or stand.
     Stand was a mistake.
     Roll   ███████████████████████████ wins 84.4%
     Stand  ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒ wins 81.1%
     There is little to lose yet, so roll until you hold 16.
    `);
    expect((await run('practice --seed demo --plain --count 1', 'r\n')).stdout).toMatch(
      /Roll wins [\d.]+% of the time\.\nStand wins/,
    );
  });

  test('a seed gives the same positions whatever is saved', async () => {
    const before = await json('practice --seed class');
    saveGames(times(3, {}));
    expect(await json('practice --seed class')).toEqual({ ...before, player: null });
  });

  test('it is for whoever played last, though that game is not rated', async () => {
    saveGames([{}, { name: 'Ben', goal: 50 }]);
    const { player, positions } = await json('practice');
    expect([player, positions.filter(({ from }) => from)]).toEqual(['Ben', []]);
  });

  test('no two positions come from one turn', async () => {
    saveGames(times(2, { hold: 60 }));
    const own = (await json('practice --seed s --count 100 --player Ada')).positions.filter(
      ({ from }) => from,
    );
    const turns = own.map(({ from, score, against }) => [from, score, against].join());
    expect(turns.length).toBeGreaterThan(2);
    expect(turns).toEqual([...new Set(turns)]);
  });

  test('at a terminal it lists what was missed, and offers another round', async () => {
    const terminal = openWindow('practice --seed demo --count 1');
    await terminal.waitFor(askedToRoll());
    await terminal.answer('s', 'Stand was');
    await terminal.afterSilence(
      key.enter,
      /^Practice over: 0 of 1 right[^]*You missed number 1\.\nYou had 45, with 16 in hand/,
    );
    await terminal.answer('a', 'Seed: demo-2');
    await terminal.answer('q', '[exit 0]');
    expect(terminal.text()).toMatch(/Seed: demo\n[^]*Practice over: 0 of 1 right/);
  });

  test('an unknown player gets the names that exist', async () => {
    saveGames([{ name: 'Bob', goal: 20 }, {}]);
    expect(await run('practice --player Eve')).toMatchObject({
      status: 1,
      stderr: 'No saved game has a person called Eve. Choose Ada or Bob.\n',
    });
    expect((await json('practice --player bob')).player).toBe('Bob');
  });

  test('after a rated game there is one kind line, and Practice follows from Review', async () => {
    saveGames([{ hold: 30, strategy: 'hold:1' }]);
    const record = readFileSync(join(sandbox.home, 'g0.jsonl'), 'utf8');
    write('home/g0.jsonl', record.replace(/.*\n$/, ''));
    const terminal = openWindow('resume --pace 0');
    await terminal.waitFor(/Stand and win|What next/);
    await terminal.answer('s', /\w+ won[^]*\.\nWhat next\?/);
    await terminal.pick('Review', 'p Practice');
    await terminal.answer('p', 'Practice, 1 of 10');
    await terminal.afterSilence('s', /Practice, 1 of 10[^]*Stand was[^]*%[^]*Next/);
    await terminal.afterSilence(key.enter, /Practice, 2 of 10 +[●○] · ·[^]*Roll or Stand\?/);
    expect(terminal.screen()).not.toMatch(/Stand was|%/);
    await terminal.afterSilence(key.tab + key.enter, 'Stand was');
    await terminal.answer(key.escape, '❯ Rematch');
  });
});

test.each([
  [4, 20, 'To get a level, play 1 more game of Pig to 100 with two players.'],
  [20, 15, 'Level: Steady, the third of five.'],
  [20, 20, 'Level: Skilled, the fourth of five.'],
])('after %i games of standing on %i: %s', async (count, hold, words) => {
  saveGames(times(count, { hold }));
  const { stdout } = await run('stats');
  expect(stdout.split('\n')[2].trim()).toBe(words);
  expect(stdout).not.toContain('Getting');
  expect(
    (await json('stats')).players.map(({ pointsLostPerTurn: lost }) => lost && lost < 1).sort(),
  ).toEqual([null, true]);
});

test('? shows the rules, and then the same position again', async () => {
  const terminal = openWindow('practice --seed class');
  await terminal.waitFor(/Practice, 1 of 10[^]*Esc Back/);
  const position = /You have .*/.exec(terminal.screen())[0];
  await terminal.answer('?', 'How to play Pig');
  await terminal.answer(key.escape, position);
});
