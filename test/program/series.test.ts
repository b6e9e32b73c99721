// Larger tables, and series.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import {
  answers,
  json,
  run,
  sandbox,
  save,
  savedFiles,
  savedGames,
  start,
  write,
} from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

const headers = () =>
  savedFiles()
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => JSON.parse(readFileSync(file, 'utf8').split('\n')[0]));
const results = (stdout) => stdout.match(/^(Seed|Game over|Series over): .*/gm);

describe('seats', () => {
  test('the die goes round from any starter, and each computer plays its own way', async () => {
    const flags = '--seat Bo --seat a=b=hold:5 --seat bo --seat Hal=hold:10 --first 3 --goal 12';
    const { stdout } = await run(`pig ${flags} --dice 2,6,6`, answers('r s'));
    expect(stdout).toMatch(
      /^Pig, first to 12: Bo, a=b, bo and Hal\.\n.*\nbo has 0 banked and 0 in hand\. Bo has 0, a=b has 0 and Hal has 0\./,
    );
    expect(await json('replay')).toMatchObject({
      scores: [0, 0, 2, 12],
      winner: 4,
      first: 3,
      rules: { goal: 12 },
    });
    expect((await json('stats')).players.map(({ name }) => name)).toEqual(['Hal', 'a=b']);
    expect(await run('review')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Exact chances need two'),
    });
  });

  test('the piped Players menu keeps its three numbers, and reaches every seat', async () => {
    await run('pig --player1 Ada', answers('players 3 4 players 5 Dee r exit'));
    expect((await json('replay')).players).toEqual(['Ada', 'Player 2', 'Player 3', 'Dee']);
  });

  test('a hint among three gives the move and a reason, and no chance', async () => {
    const { stdout } = await run('pig --players 3 --dice 2,6,3', answers('r s r s r h exit'));
    expect(stdout).toContain(
      'Roll. There is little to lose yet, so roll until you hold 21.\nPlayer 3 has',
    );
    expect(stdout).not.toContain('%');
  });

  test('the command that a demo suggests repeats its table', async () => {
    const { stdout, stderr } = await run(
      'demo pig --seat Al --seat Bo=optimal --seat Cy --first 2 --opponent hold:9',
    );
    expect((await run(stderr.split(': rollstand ')[1].trim())).stdout).toBe(stdout);
  });

  test('history shortens names and never numbers', async () => {
    const names = ['Grandpa Bartholomew', 'Great-Aunt Wilhelmina'];
    await run(
      ['pig', '--goal', '5', '--dice', '4,6', ...names.flatMap((name) => ['--seat', name])],
      answers('r s r s'),
    );
    await run('pig --goal 5 --dice 6 --players 6', answers('r s'));
    expect((await run('history')).stdout.replace(/^\w{6}  \S+ \S+/gm, 'id      the date of game'))
      .toMatchInlineSnapshot(`
     ID      Started           Game  Result
     id      the date of game  Pig   Player 1 won with 6, Player 2 had 0,
                                     Player 3 had 0, Player 4 had 0, Player 5 had 0,
                                     Player 6 had 0
     id      the date of game  Pig   Great-Aunt Wilh… beat Grandpa Barthol…, 6 to 4

    `);
  });

  test('a game is saved as version 4, also one that is resumed from version 1', async () => {
    save({ old: 'pig-unfinished' });
    await run('resume', answers('r exit'));
    await run('pig', answers('r exit'));
    expect(headers()).toMatchObject([{ version: 4 }, { version: 4 }]);
  });
});

describe('a series on a pipe', () => {
  const series = 'pig --players 3 --goal 2 --wins 2 --seed 42 --first 2';
  const moves = 'r s r s r s r s'.split(' ');

  test('it passes the start on, counts its seeds, and ends with its line', async () => {
    expect(
      results(
        (await run(`${series} --dice 3 --record first.txt`, answers(moves.join(' ')))).stdout,
      ),
    ).toMatchInlineSnapshot(`
     [
       Seed: 42,
       Game over: Player 2 wins with 3 points.,
       Seed: 42-2,
       Game over: Player 3 wins with 5 points.,
       Seed: 42-3,
       Game over: Player 1 wins with 3 points.,
       Seed: 42-4,
       Game over: Player 2 wins with 2 points.,
       Series over: Player 2 wins with 2 games.,
     ]
    `);
    expect(savedGames().map(({ first }) => first)).toEqual([2, 3, 1, 2]);
    expect((await json('replay first.txt')).dice).toEqual([3]);
    expect((await run('resume')).stderr).toContain('no unfinished game');
  });

  test.each([1, 2, 3, 4, 5, 6, 7])(
    'killed after %i moves, it goes on as it would have',
    async (cut) => {
      const whole = results((await run(`${series} --no-save`, answers(moves.join(' ')))).stdout);
      const game = start(series);
      game.type(`${moves.slice(0, cut).join(' ')} help`);
      await game.waitFor('as often as you dare');
      game.child.kill('SIGKILL');
      await game.ended;
      const rest = results((await run('resume', answers(moves.slice(cut).join(' ')))).stdout);
      expect(rest).toEqual(whole.slice(2 * Math.floor(cut / 2)));
      expect(savedGames().map(({ first }) => first)).toEqual([2, 3, 1, 2]);
    },
  );

  test('the ID that Exit shows between games leads to the latest game', async () => {
    const [, id] = /series is saved.* (\w+)\n/.exec(
      (await run(series, answers('r s exit'))).stderr,
    );
    await run(`resume ${id}`, answers('r s exit'));
    expect((await run(`resume ${id}`, 'exit\n')).stdout).toContain(
      'Game 3 of a series to 2 wins. Wins so far: Player 1 has 0, Player 2 has 1, Player 3 has 1.',
    );
  });

  test.each(['r s new', 'r s r new'])(
    'after "%s", the tally is gone and the first starter is back',
    async (words) => {
      const { stdout } = await run(series, answers(`${words} exit`));
      expect(stdout).toMatch(
        /Seed: 42-3\nGame 1 .* Player 2 has 0, Player 3 has 0\.\nPlayer 2 has/,
      );
      expect((await run('resume')).stderr).toContain('no unfinished game');
    },
  );

  test('in Doubles player 1 always starts, and a draw counts for nobody', async () => {
    const { stdout } = await run(
      'doubles --wins 1 --seed demo --dice 6,6,6,6,1,2,2,1,3,4,4,3',
      answers(`1 D e${' r'.repeat(20)}`),
    );
    expect(results(stdout).slice(1, 3)).toEqual(['Game over: draw.', 'Seed: demo-2']);
    expect(stdout).toMatch(/Series over: Player \d wins with 1 game\.\n$/);
    expect(savedGames().map(({ first }) => first)).toEqual([1, 1]);
  });
});

describe('a series is saved as a series', () => {
  const series = 'pig --players 2 --goal 2 --wins 3 --seed 42';
  const fourGames = 'r s r s r s r';

  test.each([
    ['in a game', 'r s r exit', 'r s exit'],
    ['between two games', 'r s exit', 'r r s exit'],
  ])(
    'two windows that resume it %s, and differ, each go on with their own',
    async (_, before, moves) => {
      await run(series, answers(before));
      const other = start('resume');
      await other.waitFor('Type roll');
      expect((await run('resume', answers(`s${' r s'.repeat(9)}`))).lastLine).toMatch(
        /^Series over/,
      );
      other.type(moves);
      const [, command] = /To resume it: rollstand (.*)/.exec((await other.ended).stderr);
      expect(await run(command, 'exit\n')).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Game 3 of a series'),
      });
    },
  );

  test('games that are played with the same moves in two windows count once', async () => {
    await run(series, answers('r s r exit'));
    const other = start('resume');
    await other.waitFor('Type roll');
    await run('resume', answers('hint s r exit'));
    other.type('s r hint s exit');
    expect((await other.ended).stderr).toMatch(/^The series is saved/);
    expect([savedFiles().length, (await json('stats')).games]).toEqual([3, 3]);
  });

  test('two files of one game count once, though each has a series of its own', async () => {
    await run(series, answers('r s exit'));
    const text = readFileSync(savedFiles()[0], 'utf8');
    write('home/fork.jsonl', text.replace(/("series":\{"startedAt":")\d+/, '$12030'));
    expect((await json('stats')).games).toBe(1);
  });

  /** From the second step of game 1, a file stands where the folder of saved games was. */
  async function withBrokenFolder() {
    const game = start(series);
    game.type('r');
    await game.waitFor('or stand');
    renameSync(sandbox.home, `${sandbox.home}-away`);
    write('home', 'in the way');
    game.type(`${fourGames.slice(2)} help`);
    await game.waitFor('as often as you dare');
    return game;
  }

  test('when the disk fails in game 1, Exit says what is saved and what is not', async () => {
    const game = await withBrokenFolder();
    game.type('exit');
    expect((await game.ended).stderr).toContain(
      'Of this series, game 1 is saved in part, game 2 is not saved, game 3 is not saved and game 4 is not saved. To resume what is saved:',
    );
  });

  test('when the fault passes in game 4, all the games catch up', async () => {
    const game = await withBrokenFolder();
    rmSync(sandbox.home);
    renameSync(`${sandbox.home}-away`, sandbox.home);
    game.type('s exit');
    expect((await game.ended).stderr).toContain('The series is saved.');
    expect((await json('history')).map(({ seed, finished }) => finished && seed).sort()).toEqual([
      '42',
      '42-2',
      '42-3',
      '42-4',
    ]);
    expect((await run('resume', 'exit\n')).stdout).toContain('Game 5 of a series');
  });
});

test('Rematch keeps a tally, which survives Exit before the first roll', async () => {
  const terminal = openWindow('pig -y --players 2 --goal 2 --seed demo --pace 0');
  await terminal.waitFor(askedToRoll());
  expect(terminal.screen()).not.toContain('Wins');
  await terminal.answer('rs', '❯ Rematch   Player 2 starts game 2');
  await terminal.answer(key.down, /^ {2}Rematch.*\n❯ /m);
  await terminal.answer(key.up, '❯ Rematch');
  await terminal.answer(key.enter, /Wins: Player 1 has 1, Player 2 has 0[^]*❯ Player 2/);
  await terminal.answer('q', '[exit 0]');
  expect(headers()).toHaveLength(2);
  expect((await run('resume', answers('r s'))).stdout).toMatch(
    /Wins so far: Player 1 has 1, Player 2 has 0[^]*Seed: demo-3\n.*Player 1 has 1, Player 2 has 1/,
  );
});

test.each([
  ['r exit', 'Stand and win'],
  ['r s exit', /Game \w+ is finished, so it cannot be resumed/],
])("the main menu's Resume reads the file again, after %s elsewhere", async (moves, expected) => {
  await run('pig --players 2 --seed demo --goal 9 --dice 5,5', answers('r exit'));
  const terminal = openWindow('');
  await terminal.pointAt('Resume Pig');
  await run('resume', answers(moves));
  await terminal.answer(key.enter, expected);
});
