import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  answers,
  asStranger,
  fixture,
  json,
  mapInTurn,
  run,
  runProcess,
  sandbox,
  save,
  savedFiles,
  shell,
  start,
  write,
} from '../helpers/program.js';

const toTheEnd = 'r r r s '.repeat(60).trim();

describe('resume', () => {
  test("after SIGKILL in the computer's turn, it goes on to the ending of the uncut game", async () => {
    const game = start('pig --seed demo --pace 0.3');
    game.type('r r s');
    await game.waitFor('Computer rolls a 2');
    game.child.kill('SIGKILL');
    await game.ended;
    expect((await run('resume', answers(toTheEnd))).status).toBe(0);
    const resumed = await json('replay');
    await run('pig --seed demo', answers(`r r s ${toTheEnd}`));
    expect(resumed).toEqual({ ...(await json('replay')), finished: true });
    expect(savedFiles()).toHaveLength(2);
  });

  test('the command that Exit shows resumes that game, and a last line cut short is dropped', async () => {
    const { stderr } = await run('pig --seed demo --dice 6', answers('r r exit'));
    appendFileSync(savedFiles()[0], '{"seat":1,"move":"ro');
    await run('pig --seed other', answers('r exit'));
    expect(shell(stderr.split(': ')[1], { input: answers('r r exit') }).status).toBe(0);
    expect((await json('replay')).dice).toEqual([6, 5, 5, 2]);
  });

  test('Doubles asks for the login again, and the record holds none of it', async () => {
    await run('doubles --seed demo', answers('1 D e r r exit'));
    expect(readFileSync(savedFiles()[0], 'utf8').trim().split('\n')).toHaveLength(3);
    expect((await run('resume', answers('1 D e r r r r'))).lastLine).toBe(
      'Game over: Player 1 wins with 122 points.',
    );
  });

  test('it takes the latest unfinished game, and a new game after it draws a seed', async () => {
    save({ old: 'pig-unfinished', done: 'pig-finished', left: 'pig-left' });
    expect((await run('resume', answers('new exit'))).stdout).toMatch(
      /Seed: demo\nPlayer 2 has 0 banked and 5 in hand[^]*Seed: \w{6}\n/,
    );
    expect(await run('resume')).toMatchObject({
      status: 1,
      stderr: 'There is no unfinished game to resume.\n',
    });
    expect((await run('resume done')).stderr).toContain('is finished');
  });

  test('a game that was left by New Game is taken up again by its ID', async () => {
    await run('pig --seed demo --players 2', answers('r new exit'));
    const [{ id }] = await json('history');
    expect((await run(`resume ${id}`, answers('r exit'))).stdout).toContain('another 5 and has 10');
    expect((await run('resume', answers('s exit'))).status).toBe(0);
    expect(await json('history')).toMatchObject([{ id, scores: [10, 0] }]);
  });

  test.each(['{"seat":2,"move":"stand","end":', '{"end":', '\0'.repeat(500), '{"seat":2,"mo\0\0'])(
    'a game whose file ends in %j is resumed',
    async (tail) => {
      save({ cut: 'pig-unfinished' });
      appendFileSync(savedFiles()[0], tail);
      expect((await run('resume', answers('s exit'))).status).toBe(0);
      expect(await json('history')).toMatchObject([{ id: 'cut', scores: [11, 5] }]);
    },
  );

  test('a game stopped by the limit on steps stays in the history, and is not resumed', async () => {
    await run('pig --players 2 --dice 2', answers('r exit'));
    appendFileSync(
      savedFiles()[0],
      [1, 2]
        .map((seat) => `{"seat":${seat},"move":"roll","faces":[1]}\n`)
        .join('')
        .repeat(4999),
    );
    await run('resume', answers('r r r'));
    expect((await json('replay')).dice).toHaveLength(10_000);
    expect((await run('resume')).status).toBe(1);
  });

  test('a record that was passed on as UTF-16 can be played on', async () => {
    mkdirSync(sandbox.home);
    write(
      'home/sent.jsonl',
      Buffer.from(`\ufeff${readFileSync(fixture('pig-unfinished'), 'utf8').trim()}`, 'utf16le'),
    );
    await run('resume', answers('s exit'));
    expect(await json('history')).toMatchObject([{ id: 'sent', scores: [11, 5] }]);
  });

  test('no step, --no-save and a demo leave no file', async () => {
    expect((await run('pig --record game.txt', answers('players 1 Ada exit'))).stderr).toBe('');
    expect((await run('pig --no-save', answers('r exit'))).stderr).toBe('');
    await run('demo pig');
    expect([existsSync(sandbox.home), existsSync(join(sandbox.folder, 'game.txt'))]).toEqual([
      false,
      false,
    ]);
  });
});

describe('faults of the disk', () => {
  const firstScores = async () => (await json('history')).map(({ scores }) => scores[0]).sort();

  test('two windows that resume one game each keep their own', async () => {
    await run('pig --players 2 --seed demo', answers('r exit'));
    const [first, second] = [start('resume'), start('resume')];
    await Promise.all([first.waitFor('Type roll'), second.waitFor('Type roll')]);
    first.type('r');
    await first.waitFor('another 5');
    second.type('s exit');
    expect((await second.ended).stderr).toContain('changed elsewhere');
    first.type('s exit');
    await first.ended;
    expect(await firstScores()).toEqual([10, 5]);
  });

  test('a window that is left open gives way to a later one, and loses nothing', async () => {
    const first = start('pig --players 2 --seed demo');
    first.type('r');
    await first.waitFor('rolls a 5');
    await run('resume', answers('r s exit'));
    first.type('s exit');
    await first.ended;
    expect(await firstScores()).toEqual([10, 5]);
  });

  test('windows racing through one game damage nothing', async () => {
    await run('pig --seed demo', answers('r exit'));
    const windows = ['r s ', 'r r s ', 'r r r s '].map((moves) => [start('resume'), moves]);
    await Promise.all(windows.map(([window]) => window.waitFor('Type roll')));
    for (const [window, moves] of windows) window.type(moves.repeat(100).trim());
    await Promise.all(windows.map(([window]) => window.ended));
    expect((await json('history')).map(({ finished }) => finished)).toEqual([true, true, true]);
  });

  test('a read-only folder gives one warning, and play goes on', () => {
    mkdirSync(sandbox.home, { mode: 0o555 });
    const { status, stderr, lastLine } = runProcess(
      'pig --seed demo',
      answers(`r new ${toTheEnd}`),
      asStranger(),
    );
    expect([status, lastLine]).toEqual([0, expect.stringMatching(/^Game over/)]);
    expect(stderr).toBe(
      `Warning: cannot save the game in ${sandbox.home}: permission denied. Play goes on.\nThe history still cannot be written, so 2 games are not saved.\n`,
    );
  });

  test('a disk that fills up gives one warning, and keeps the game as far as it went', async () => {
    const { status, stderr, lastLine } = shell('ulimit -f 1; rollstand pig --seed demo', {
      input: answers(toTheEnd),
    });
    expect([status, lastLine]).toEqual([0, expect.stringMatching(/^Game over/)]);
    expect(stderr).toMatch(
      /^Warning: cannot save .* Play goes on\.\n.* 1 game is saved in part\.\n$/,
    );
    expect(savedFiles()).toHaveLength(1);
    expect(await json('replay')).toMatchObject({
      finished: false,
      dice: expect.arrayContaining([5, 2, 6]),
    });
  });

  test('when the fault passes, saving catches up', async () => {
    write('home', 'a file in the way');
    const game = start('pig --seed demo');
    game.type('r');
    await game.waitFor('rolls a 5');
    rmSync(sandbox.home);
    game.type('r exit');
    expect((await game.ended).stderr).toMatch(/^Warning: .*\nThe game is saved\./);
    expect((await json('replay')).dice).toEqual([5, 5]);
  });

  test.each(['history', 'stats', 'replay', 'review', 'resume'])(
    '%s skips a damaged file, names it and leaves it',
    async (command) => {
      save({ open: 'pig-unfinished', done: 'pig-finished' });
      const damaged = join(sandbox.home, 'damaged.jsonl');
      writeFileSync(damaged, 'rubbish');
      expect(await run(command, 'exit\n')).toMatchObject({
        status: 0,
        stderr: expect.stringContaining(`${damaged}, line 1`),
      });
      expect(readFileSync(damaged, 'utf8')).toBe('rubbish');
    },
  );
});

describe('--record', () => {
  test('it writes the first game under any name, and may replace a record', async () => {
    await run('demo doubles --record game.txt');
    await run('pig --seed demo --no-save --record game.txt', answers('r new r exit'));
    expect(await json('replay game.txt')).toMatchObject({ game: 'pig', seed: 'demo', dice: [5] });
  });

  const recorded = () => json('replay game.txt');

  test.each(['pig', 'pig --seed other', 'demo pig'])(
    '%s leaves the only copy of a game alone',
    async (command) => {
      await run('pig --seed demo --no-save --record game.txt', answers('r exit'));
      expect(await run(`${command} --record game.txt`, answers('r exit'))).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(/^game.txt holds a game .* no copy .* Delete it first/),
      });
      expect(await recorded()).toMatchObject({ seed: 'demo', dice: [5] });
    },
  );

  test.each([
    ['the history has a copy', '', 'other'],
    ['it has the same seed', '--no-save', 'demo'],
  ])('it replaces a game if %s', async (_, flag, seed) => {
    await run(`pig --seed demo --record game.txt ${flag}`, answers('r exit'));
    await run(`pig --seed ${seed} --dice 3,3 --record game.txt`, answers('r r exit'));
    expect(await recorded()).toMatchObject({ seed, dice: [3, 3] });
  });

  test('neither the file itself nor a beginning of it is a copy', async () => {
    await run('pig --seed demo --record game.txt', answers('r exit'));
    appendFileSync(join(sandbox.folder, 'game.txt'), '{"seat":1,"move":"stand"}\n');
    for (const file of ['game.txt', savedFiles()[0]])
      expect((await run(['pig', '--record', file])).stderr).toContain('has no copy');
  });

  test.each(['pig', 'demo pig'])(
    '%s exits with 1 rather than overwrite anything else',
    async (command) => {
      write('essay.txt', 'My essay');
      expect(await run(`${command} --record essay.txt`, 'r\n')).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('essay.txt is not'),
      });
      expect(readFileSync(join(sandbox.folder, 'essay.txt'), 'utf8')).toBe('My essay');
      expect(await run(`${command} --record nowhere/game.txt`)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('no such file'),
      });
    },
  );
});

describe('history, replay and stats', () => {
  test('history lists the latest first, up to a limit', async () => {
    save(
      Object.fromEntries(
        Array.from({ length: 22 }, (_, n) => [
          `game${n}`,
          n === 21 ? 'doubles-finished' : 'pig-left',
        ]),
      ),
    );
    const listed = async (flags) =>
      new Set((await run(`history ${flags}`)).stdout.match(/game\d+/g)).size;
    expect(await mapInTurn(['', '--all', '--json', '--csv', '--csv --limit 3'], listed)).toEqual([
      20, 22, 22, 22, 3,
    ]);
    expect(await json('history --limit 1')).toEqual([
      {
        id: 'game21',
        startedAt: expect.stringMatching(/^2026-/),
        game: 'doubles',
        seed: 'demo',
        players: ['Player 1', 'Computer'],
        finished: true,
        scores: [300, 300],
        tiebreak: [10, 14],
        winner: 2,
        first: 1,
        rules: { doubleFive: 'blank', stopOnPenalty: true },
        startScores: [0, 0],
      },
    ]);
    expect((await run('history --limit 2')).stdout).toMatch(
      /^ID .*\ngame21 .* Doubles .*Computer beat Player 1,\n.*tiebreaker\ngame20 .* Left unfinished: .*\n/,
    );
  });

  test('of games that were saved in one tick of the clock, the last one played is the latest', async () => {
    await run('pig --seed demo', answers(`${'r new '.repeat(7)}r exit`));
    for (const file of savedFiles()) utimesSync(file, 1000, 1000);
    expect((await json('history')).map(({ seed }) => seed)).toEqual([
      ...[8, 7, 6, 5, 4, 3, 2].map((game) => `demo-${game}`),
      'demo',
    ]);
  });

  test('any unambiguous start of an ID will do', async () => {
    save({ abc123: 'pig-finished', abd456: 'doubles-finished' });
    expect([(await json('replay ABC')).game, (await json('replay abd')).game]).toEqual([
      'pig',
      'doubles',
    ]);
    expect((await run('review abc')).status).toBe(0);
    expect(await run('replay ab')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('abc123 or abd456'),
    });
    expect(await run('replay zz')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"zz"'),
    });
  });

  test('replay tells a game in the words of play', async () => {
    const played = (await run('pig --seed demo', answers(toTheEnd))).stdout;
    expect((await run('replay')).stdout).toBe(
      played.replace(/.*(Type roll|cannot stand).*\n/g, ''),
    );
  });

  test.each([
    [
      'big.jsonl',
      ' '.repeat(2 ** 21 + 1),
      'big.jsonl: it is too large, as a record may be 2 MB at most',
    ],
    ['notes.txt', 'Dear diary', 'notes.txt, line 1: This is not a rollstand record'],
  ])('replay refuses %s', async (name, contents, message) => {
    expect(await run(['replay', write(name, contents)])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('stats judges the dice only once there are enough', async () => {
    expect((await run('stats')).stdout).toContain('It takes 30 rolls to tell');
    expect(await json('stats')).toEqual({
      games: 0,
      players: [],
      dice: { counts: [0, 0, 0, 0, 0, 0], pValue: null },
    });
    save({
      a: 'pig-finished',
      again: 'pig-finished',
      scripted: 'doubles-finished',
      open: 'pig-unfinished',
    });
    expect(await json('stats')).toMatchObject({ games: 3, dice: { counts: [4, 7, 7, 4, 8, 6] } });
    expect((await run('stats')).stdout).toMatch(
      /Zoë 佐々木 +Pig +2 +0 +2 +7\.1%[^]*The dice look fair after 36 rolls.*80%.*\n.*4, 7, 7, 4, 8 and 6 times/,
    );
  });
});
