import { existsSync } from 'node:fs';
import { answers, json, mapInTurn, run, sandbox, shell, start } from '../../helpers/program.js';

const login = '1 D e';

describe('Pig', () => {
  test('a seeded script prints the same bytes every time', async () => {
    const [first, second] = await mapInTurn([1, 2], () =>
      run('pig --players 2 --seed demo', answers('r r s exit')),
    );
    expect(first.status).toBe(0);
    expect(first.stdout).toBe(`Pig, first to 100: Player 1 against Player 2.
Seed: demo
Player 1 has 0 banked and 0 in hand, and Player 2 has 0. Type roll.
Player 1 rolls a 5 and has 5 in hand.
Player 1 has 0 banked and 5 in hand, and Player 2 has 0. Type roll or stand.
Player 1 rolls another 5 and has 10 in hand.
Player 1 has 0 banked and 10 in hand, and Player 2 has 0. Type roll or stand.
Player 1 stands, banks 10 and has 10 points.
Player 2 has 0 banked and 0 in hand, and Player 1 has 10. Type roll.
`);
    expect(second.stdout).toBe(first.stdout);
  });

  test.each([
    ['', 24],
    ['--opponent hold:20', 12],
    ['--opponent keep-pace', 12],
    ['--opponent optimal', 12],
  ])('with "%s" the computer wins with %i', async (flags, points) => {
    const { status, lastLine } = await run(
      `pig --goal 10 --dice 6,6,6,6,6,6 ${flags}`,
      answers('roll stand'),
    );
    expect([status, lastLine]).toEqual([0, `Game over: Computer wins with ${points} points.`]);
  });

  test('senseless answers, an early stand, hints, help and a new name leave the dice alone', async () => {
    const { stdout } = await run(
      'pig --seed demo',
      answers('s  banana r h ? players 7 1  Computer Ada r hold exit'),
    );
    expect(stdout).toContain('You cannot stand yet: roll first.');
    expect(stdout.match(/That is not an answer here. Type roll, hint/g)).toHaveLength(2);
    expect(stdout).toMatch(
      /Roll\. .* hold 21\.\nFollowing the hints, you beat Classic 62% of the time\. Two hints left/,
    );
    expect(stdout).toMatch(
      /Type a number from 1 to 3[^]*A name must have[^]*Both players would be called/,
    );
    expect(await json('replay')).toMatchObject({
      players: ['Ada', 'Computer'],
      scores: [10, 0],
      dice: [5, 5, 2, 2, 6, 3, 1],
    });
  });

  test('New Game keeps the names and the goal, and takes the next seed without the scripted dice', async () => {
    await run(
      'pig --seed demo --dice 2,3 --goal 12 --player1 Ada',
      answers('r new new r new r r s'),
    );
    expect((await json('history')).map(({ seed }) => seed).sort()).toEqual([
      'demo',
      'demo-3',
      'demo-4',
    ]);
    expect(
      (await run('pig --seed demo --dice 2,3 --goal 12 --player1 Ada', answers('r n r r s')))
        .lastLine,
    ).toBe('Game over: Ada wins with 12 points.');
  });

  test.each([
    ['', 'Player 1 against Computer', '2', 'Player 1 against Player 2'],
    ['--player2 Bob', 'Player 1 against Bob', '1', 'Player 1 against Computer'],
    ['--players 2', 'Player 1 against Player 2', '1', 'Player 1 against Computer'],
  ])(
    'with "%s", a new number of players starts a game, and a computer takes nobody\'s name',
    async (flags, before, people, after) => {
      const { stdout } = await run(
        `pig --seed demo ${flags}`,
        answers(`r players 3 ${people} exit`),
      );
      expect(stdout).toMatch(new RegExp(`${before}.\nSeed: demo\n[^]*${after}.\nSeed: demo-2\n`));
    },
  );

  test.each([
    ['--player2 Bob', false],
    ['--player2 Bob --players 1', true],
    ['--player2 Bob --opponent classic', true],
  ])('with %s, whether the computer plays is %s', async (flags, plays) => {
    expect(
      (await run(`pig --dice 1,2 ${flags}`, answers('r exit'))).stdout.includes('Bob rolls a 2'),
    ).toBe(plays);
  });

  test('--hints gives the chances before every question', async () => {
    expect((await run('pig --hints --seed demo', answers('r exit'))).stdout).toMatch(
      /you beat Classic 60%[^]*you beat Classic 62%/,
    );
  });
});

describe('Doubles', () => {
  test('a seeded game shows the totals after every round', async () => {
    const { status, stdout, lastLine } = await run(
      'doubles --seed demo',
      answers(`${login} r r r r r r`),
    );
    expect(stdout).toContain(
      'Type the character in position 2:\n> 1\nType the character in position 3:\n> D\nType the character in position 6:\n> e\nCorrect password.\n',
    );
    expect(stdout.match(/^After round.*/gm)).toEqual(
      [0, 9, 14, 114, 122].map(
        (total, round) => `After round ${round + 1}: Player 1 has ${total}, Player 2 has -50.`,
      ),
    );
    expect([status, lastLine]).toEqual([0, 'Game over: Player 1 wins with 122 points.']);
  });

  test.each([
    ['--dice 2,2,4,4', 'Player 1 wins with -50 points.'],
    ['--dice 6,6,6,6,1,2,2,1,3,4,4,3', 'draw.'],
    ['--dice 6,6,6,6,1,2,2,1,3,4,5,6', 'Player 2 wins the tiebreaker with 14 points.'],
    ['--dice 2 2 6 6 --players 1', 'Computer wins with 300 points.'],
    [
      '--dice 3,3,4,4,5,5,2,2 --double-five blank --stop-on-penalty',
      'Player 1 wins with 50 points.',
    ],
  ])('%s ends with: %s', async (flags, ending) => {
    expect(
      (await run(`doubles --seed demo ${flags}`, `${answers(login)}\nr\n\nroll\n\n\n`)).lastLine,
    ).toBe(`Game over: ${ending}`);
  });

  test('a wrong login asks afresh, and leaves the dice as they were', async () => {
    const { stdout, lastLine } = await run(
      'doubles --seed demo',
      answers('1 d e G e 1 r r r r r r'),
    );
    expect(stdout).toMatch(
      /position 6:\n> e\nWrong password\.\n.* 7:\n> G\n.* 10:\n> e\n.* 12:\n> 1\nCorrect password\./,
    );
    expect(lastLine).toBe('Game over: Player 1 wins with 122 points.');
  });

  test('an answer that is not one character is no attempt, and one login lasts', async () => {
    const { stdout } = await run('doubles --seed demo', answers('21  1 D e r h new exit'));
    expect(stdout.match(/exactly one character/g)).toHaveLength(2);
    expect(stdout.match(/\w+ password\./g)).toEqual(['the password.', 'Correct password.']);
    expect(stdout).toMatch(
      /Chance of winning: Player 1 has \d\d\.\d%, Player 2 has \d\d\.\d%[^]*Seed: demo-2/,
    );
  });

  test('a piped answer is shown as plain text, and only once its question is whole', async () => {
    const piped = start('doubles --seed demo');
    await piped.waitFor('position 2:\n');
    piped.type('\x1b[2J exit');
    expect((await piped.ended).stdout).toContain('position 2:\n> \\u001b[2J\n');
  });

  test('exit leaves the login, and no file behind', async () => {
    expect(await run('doubles', answers('1 EXIT'))).toMatchObject({ status: 0, stderr: '' });
    expect(existsSync(sandbox.home)).toBe(false);
  });
});

describe('pipes', () => {
  const clean = answers(`${login} roll r r r r r`);
  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['capitals', answers(`${login} ROLL R R R R R`)],
    ['blanks', clean.replace(/.+/g, ' \t$& ')],
    ['no final newline', clean.trimEnd()],
  ])('answers with %s give the same game', async (_, input) => {
    const expected = await run('doubles --seed demo', clean);
    expect(await run('doubles --seed demo', Buffer.from(input))).toEqual(expected);
  });

  test('input that ends in mid-game says so, and how to resume', async () => {
    const { status, stderr } = await run('pig --seed demo', answers('r'));
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^The input ended before the game did\.\n.*: rollstand resume \w+\n$/),
    ]);
  });

  test('with the pipe left open, the program exits when the game ends', async () => {
    const game = start('pig --goal 5 --dice 6');
    game.type('r s');
    expect(await game.ended).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Game over'),
    });
  });

  test.each([
    'rollstand demo pig',
    'yes | rollstand pig',
    'rollstand odds pig --chart --goal 300 --json',
  ])('%s ends quietly when its reader leaves', (command) => {
    expect(
      shell(`{ ${command}; echo $? >code; } | head -c 20 >/dev/null; exit $(cat code)`),
    ).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  test.each([
    ["yes | tr -d '\\n' | rollstand pig", '4,096 characters'],
    ['rollstand doubles </dev/zero', '4,096 characters'],
    ['yes | rollstand pig', '1,000 lines'],
    ['yes stand | rollstand pig', '1,000 lines'],
    ['yes new | rollstand pig', '1,000 lines'],
    ['yes roll | rollstand pig --players 2 --no-save', '10,000 steps'],
    ['yes | rollstand doubles', '1,000 lines'],
    ['yes roll | rollstand doubles', '1,000 lines'],
    ['yes stand | rollstand doubles', '1,000 lines'],
  ])('%s is refused at %s', (command, limit) => {
    const { status, stderr } = shell(command, { env: { NODE_OPTIONS: '--max-old-space-size=64' } });
    expect([status, stderr]).toEqual([1, expect.stringContaining(limit)]);
  });

  test('the limits themselves are allowed', async () => {
    const input = `${'x'.repeat(4096)}\n${'x\n'.repeat(999)}r\ns\n`;
    expect((await run('pig --goal 5 --dice 6', input)).lastLine).toBe(
      'Game over: Player 1 wins with 6 points.',
    );
  });
});
