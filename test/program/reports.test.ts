// The whole text of every report. Positions are lopsided, so that two swapped numbers would show.
import { answers, fixture, run, save } from '../helpers/program.js';

async function text(args) {
  const { status, stdout, stderr } = await run(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout.trimEnd();
}

describe('odds', () => {
  test('a position in which to roll', async () => {
    expect(await text('odds pig --score 57 --against 86 --turn 8')).toMatchInlineSnapshot(`
     Pig to 100: 57 against 86, with 8 in hand.
     Best move: Roll.
     The player to move wins 28.9% after Roll and 16.4% after Stand,
     with perfect play from then on by both sides.
    `);
  });

  test('a close choice, with enough digits to tell it', async () => {
    expect(await text('odds pig --score 41 --against 49 --turn 27')).toMatchInlineSnapshot(`
     Pig to 100: 41 against 49, with 27 in hand.
     Best move: Roll.
     The player to move wins 65.6% after Roll and 65.5% after Stand,
     with perfect play from then on by both sides.
    `);
  });

  test('a position in which to stand', async () => {
    expect(await text('odds pig --score 10 --against 3 --turn 30')).toMatchInlineSnapshot(`
     Pig to 100: 10 against 3, with 30 in hand.
     Best move: Stand.
     The player to move wins 73.6% after Roll and 75.0% after Stand,
     with perfect play from then on by both sides.
    `);
  });

  test('the start of a turn', async () => {
    expect(await text('odds pig --score 30 --against 5 --goal 50')).toMatchInlineSnapshot(`
     Pig to 50: 30 against 5, with 0 in hand.
     Roll is the only move.
     The player to move wins 83.2%,
     with perfect play from then on by both sides.
    `);
  });

  test('the chart', async () => {
    expect(await text('odds pig --chart')).toMatchInlineSnapshot(`
     Pig to 100: the points in hand at which to stand,
     with perfect play from then on by both sides.
     Down: your points. Across: your opponent's.

              0    10    20    30    40    50    60    70    80    90
      0 ┤  ▒▒21  ▒▒22  ▒▒23  ▒▒24  ██26  ██29  ██32  ██40  ██49   win
     10 ┤  ▒▒20  ▒▒21  ▒▒22  ▒▒23  ██25  ██26  ██31  ██33  ██44   win
     20 ┤  ▒▒19  ▒▒20  ▒▒21  ▒▒23  ▒▒24  ██26  ██30  ██25  ██39   win
     30 ┤  ░░17  ▒▒19  ▒▒20  ▒▒21  ▒▒22  ██25  ██27  ██31  ██35   win
     40 ┤  ▒▒18  ▒▒18  ▒▒19  ▒▒19  ▒▒21  ▒▒22  ▒▒24  ██28   win   win
     50 ┤  ░░15  ░░15  ▒▒19  ▒▒18  ▒▒23  ▒▒21  ▒▒20  ▒▒24   win   win
     60 ┤  ░░16  ▒▒18  ▒▒18  ▒▒18  ░░16  ░░15  ▒▒18   win   win   win
     70 ┤  ░░12  ░░12  ░░11  ░░10  ░░11   win   win   win   win   win
     80 ┤   win   win   win   win   win   win   win   win   win   win
     90 ┤   win   win   win   win   win   win   win   win   win   win

     ░░ under 18: play safe  ▒▒ 18 to 24: the usual  ██ 25 or more: take risks
     win: roll until you win
     Each number is the lowest hand to stand on. Above it, Roll can be best again.
     With 30 banked and your opponent on 80, stand on 35, but roll from 38 to 69.
    `);
  });

  test('the chart in sentences', async () => {
    expect(await text('odds pig --chart --plain --goal 60')).toMatchInlineSnapshot(`
     Pig to 60: the points in hand at which to stand,
     with perfect play from then on by both sides.
     You have 0 banked. Against 0, stand on 21. Against 20, stand on 24. Against 40, roll until you win.
     You have 10 banked. Against 0, stand on 23. Against 20, stand on 20. Against 40, roll until you win.
     You have 20 banked. Against 0, stand on 16. Against 20, stand on 18. Against 40, roll until you win.
     You have 30 banked. Against 0, stand on 11. Against 20, roll until you win. Against 40, roll until you win.
     You have 40 banked. Against 0, roll until you win. Against 20, roll until you win. Against 40, roll until you win.
     You have 50 banked. Against 0, roll until you win. Against 20, roll until you win. Against 40, roll until you win.
     Each number is the lowest hand to stand on. Above it, Roll can be best again.
     With 10 banked and your opponent on 30, stand on 24, but roll from 35 to 49.
    `);
  });

  test('Doubles', async () => {
    expect(await text('odds doubles')).toMatchInlineSnapshot(`
     Doubles, five rounds: the exact odds
     Each player wins 49.97% of games.
     1.47% of games need the tiebreaker, and 0.068% end in a draw.
     A player ends on 300 or more 11.85% of the time, and below 0 21.25%.
     The mean total is 63.8.

     Final total  Chance
     below 0       21.3%  ████████████████████
     0 to 24        7.9%  ████████
     25 to 49      41.8%  ████████████████████████████████████████
     50 to 74       0.6%  █
     75 to 99       2.0%  ██
     100 to 124     7.3%  ███████
     125 to 149     5.4%  █████
     150 to 174     0.4%  █
     175 to 199     0.8%  █
     200 to 224     0.5%  █
     225 to 249    <0.1%  █
     250 to 274    <0.1%  █
     275 to 299    <0.1%  █
     300 or more   11.9%  ███████████
    `);
  });

  test('Doubles under house rules, in sentences', async () => {
    expect(await text('odds doubles --double-five blank --stop-on-penalty --plain'))
      .toMatchInlineSnapshot(`
     Doubles, five rounds, 5 5 is blank, penalties stop: the exact odds
     Each player wins 49.96% of games.
     1.59% of games need the tiebreaker, and 0.074% end in a draw.
     A player ends on 300 or more 11.78% of the time, and below 0 21.06%.
     The mean total is 65.8.

     Final total: below 0; Chance: 21.1%.
     Final total: 0 to 24; Chance: 2.9%.
     Final total: 25 to 49; Chance: 46.1%.
     Final total: 50 to 74; Chance: 0.6%.
     Final total: 75 to 99; Chance: 2.3%.
     Final total: 100 to 124; Chance: 7.7%.
     Final total: 125 to 149; Chance: 5.5%.
     Final total: 150 to 174; Chance: 0.4%.
     Final total: 175 to 199; Chance: 0.9%.
     Final total: 200 to 224; Chance: 0.6%.
     Final total: 225 to 249; Chance: <0.1%.
     Final total: 250 to 274; Chance: <0.1%.
     Final total: 275 to 299; Chance: <0.1%.
     Final total: 300 or more; Chance: 11.8%.
    `);
  });
});

describe('match', () => {
  test('the ranking and the grid', async () => {
    expect(await text('match hold:10 optimal classic')).toMatchInlineSnapshot(`
     Pig to 100: exact chances, with no simulation
     Overall is the mean chance of winning, over both seats, against all the others.

     Rank  Strategy  Overall
        1  optimal    63.49%  ████████████████████████████████████████
        2  classic    53.97%  ██████████████████████████████████
        3  hold:10    32.53%  ████████████████████

     The starter's chance of beating each opponent, by number:
     No.  Starter       1       2       3
       1  optimal  53.06%  59.97%  73.04%
       2  classic  46.22%  53.26%  68.08%
       3  hold:10  32.81%  38.43%  54.56%
    `);
  });

  test('too many for a grid, and optimal outranked', async () => {
    expect(await text('match optimal hold:21 hold:1..5 --goal 30')).toMatchInlineSnapshot(`
     Pig to 30: exact chances, with no simulation
     Overall is the mean chance of winning, over both seats, against all the others.

     Rank  Strategy  Overall
        1  hold:21    82.24%  ████████████████████████████████████████
        2  optimal    81.61%  ███████████████████████████████████████
        3  hold:5     58.47%  ████████████████████████████
        4  hold:4     48.36%  ████████████████████████
        5  hold:3     36.32%  ██████████████████
        6  hold:1     21.50%  ██████████
        6  hold:2     21.50%  ██████████

     Head to head, nothing beats optimal. Others can rank higher by doing more
     against the weak, because optimal always expects a perfect opponent.

     The starter's chance of beating each opponent, by number:
     No.  Starter       1       2       3       4       5       6       7
       1  hold:21  58.41%  47.56%  86.68%  90.34%  93.27%  95.81%  95.81%
       2  optimal  63.82%  56.79%  82.72%  85.89%  88.77%  91.71%  91.71%
       3  hold:5   20.45%  22.71%  59.33%  71.89%  82.64%  91.37%  91.37%
       4  hold:4   14.91%  18.54%  45.27%  59.23%  73.07%  85.81%  85.81%
       5  hold:3   10.43%  14.76%  30.70%  43.56%  58.89%  75.95%  75.95%
       6  hold:1    6.51%  10.90%  16.71%  25.67%  38.89%  58.01%  58.01%
       7  hold:2    6.51%  10.90%  16.71%  25.67%  38.89%  58.01%  58.01%
    `);
  });
});

describe('review', () => {
  test('a person against the computer', async () => {
    expect(await text(['review', fixture('pig-finished')])).toMatchInlineSnapshot(`
     Racer, the computer, won, mostly because of Zoë 佐々木's choices.
     Zoë 佐々木 threw one 1 in 14 rolls, and Racer threw three in 22. Neither had much more luck.

     Zoë 佐々木 got 9 of 13 choices right, and stood too early in a close game, 3 times.
     1  Zoë 佐々木 had 33 against Racer's 27, and stood with 10 in hand.
        A blunder: Roll wins 82% against perfect play, and Stand only 58%.
        The goal is near, so roll until you can win.
     2  Zoë 佐々木 had 20 against Racer's 27, and stood with 13 in hand.
        A blunder: Roll wins 62% against perfect play, and Stand only 47%.
        You are close to winning, so roll until you can win.
     ╭── Who was likelier to win ──────────────────────────────────────────────────╮
     │ Zoë 佐々木                                                     1            │
     │                                             2         ▄▄█   ▄▄▄█            │
     │ even        ▄▄▄▄▄▄▄▄▄___██████████▄▄▄▄_____▄▄▄_      ████__█████▄▄_         │
     │                                                ▀▀▀███              ▀▀█████  │
     │                                                    ▀▀                 ████  │
     │ Racer                                                                   ██  │
     ╰─────────────────────────────────────────────────────────────────────────────╯
     The chances are with perfect play by both sides.
     Pig to 50: Zoë 佐々木 43, Racer 50.
     Seed: demo
    `);
  });

  test('two people, unfinished, in sentences', async () => {
    const flags = '--goal 40 --player1 Ada --player2 Bob --dice 3,6,6,6,6,6,6,6,1,5,4';
    await run(`pig ${flags} --seed x --record game`, answers('r s r r r r r r r r r r s exit'));
    expect(await text('review game --plain')).toMatchInlineSnapshot(`
     Nobody has won yet.
     Ada threw no 1s in 3 rolls, and Bob threw one in 8. Neither had much more luck.

     Ada got 1 of 3 choices right, and stood too early in a close game, 2 times.
     1  Ada had 0 against Bob's 0, and stood with 3 in hand.
        A blunder: Roll wins 56% against perfect play, and Stand only 49%.
        There is little to lose yet, so roll until you hold 18.
     2  Ada had 3 against Bob's 0, and stood with 9 in hand.
        A mistake: Roll wins 62% against perfect play, and Stand only 59%.
        One good turn could end the game, so roll until you can win.
     Bob got 6 of 7 choices right, and rolled too long with a win in hand, once.
     3  Bob had 0 against Ada's 3, and rolled with 42 in hand.
        A blunder: Stand wins 100% against perfect play, and Roll only 90%.
        Standing wins the game at once.
     Ada's chance of winning, quarter by quarter, was 54%, 46%, 24%, 58% and 59%. All these chances are with perfect play by both sides.
     Pig to 40: Ada 12, Bob 0.
     Seed: x
    `);
  });
});

describe('saved games', () => {
  const games = { a: 'pig-finished', b: 'doubles-finished', c: 'pig-left', d: 'pig-unfinished' };

  test('history', async () => {
    expect(await text('history')).toMatchInlineSnapshot(`There are no saved games yet.`);
    save(games);
    expect(await text('history')).toMatchInlineSnapshot(`
     ID  Started           Game     Result
     d   2026-12-25 03:16  Pig      Not finished: Player 1 has 11, Player 2 has 0
     c   2026-12-25 03:16  Pig      Left unfinished: Player 1 has 0, Classic has 0
     b   2026-12-25 03:16  Doubles  Computer beat Player 1,
                                    14 to 10 in the tiebreaker
     a   2026-12-25 03:16  Pig      Racer beat Zoë 佐々木, 50 to 43
    `);
    expect(await text('history --limit 3 --plain')).toMatchInlineSnapshot(`
     ID: d; Started: 2026-12-25 03:16; Game: Pig; Result: Not finished: Player 1 has 11, Player 2 has 0.
     ID: c; Started: 2026-12-25 03:16; Game: Pig; Result: Left unfinished: Player 1 has 0, Classic has 0.
     ID: b; Started: 2026-12-25 03:16; Game: Doubles; Result: Computer beat Player 1, 14 to 10 in the tiebreaker.
     These are the latest 3. Add --all for the rest.
    `);
  });

  test('stats', async () => {
    expect(await text('stats')).toMatchInlineSnapshot(`
     0 finished games.

     Are the dice fair? It takes 30 rolls to tell, and there have been 0.
    `);
    save({ ...games, again: 'pig-finished' });
    await run('doubles --seed demo --player1 Ada', answers('1 D e r r r r r r'));
    await run(
      'doubles --seed demo --player1 Ada --dice 6,6,6,6,1,2,2,1,3,4,4,3',
      answers('1 D e r r r r r r'),
    );
    expect(await text('stats')).toMatchInlineSnapshot(`
     Ada
       Doubles: Won 1 of 2. Wins in a row 1. Best total 122. Lucky! not yet.

     Player 2
       To get a level, play 5 games of Pig to 100 with two players.
       To climb the ladder, beat Mouse in a game of Pig to 100.
       Pig: Finished not yet.
       Doubles: Won 0 of 2. Wins in a row 0. Best total -50. Lucky! not yet.

     Zoë 佐々木
       To get a level, play 5 games of Pig to 100 with two players.
       To climb the ladder, beat Mouse in a game of Pig to 100.
       Pig: Won 0 of 2. Wins in a row 0. Best turn 13.

     Player 1
       To get a level, play 5 games of Pig to 100 with two players.
       To climb the ladder, beat Mouse in a game of Pig to 100.
       Pig: Finished not yet. Left unfinished 1.
       Doubles: Won 0 of 1. Wins in a row 0.

     5 finished games.
     Player      Game     Played  Won  Drawn  Lost     1s
     Racer       Pig           2    2      -     0  13.6%
     Ada         Doubles       2    1      1     0  10.0%
     Player 2    Doubles       2    0      1     1   0.0%
     Zoë 佐々木  Pig           2    0      -     2   7.1%
     Computer    Doubles       1    1      -     0      -
     Player 1    Doubles       1    0      -     1      -
     1s is the share of a player's dice that showed a 1. Fair dice give 16.7%.

     The dice look fair after 36 rolls. Fair dice are this uneven 80% of the time.
     The faces 1 to 6 came 4, 7, 7, 4, 8 and 6 times.
    `);
  });
});

describe('help', () => {
  test('the program', async () => {
    expect(await text('--help')).toMatchInlineSnapshot(`
     Usage: rollstand [options] [command]

     Dice games for the terminal. Without a command, it opens a menu.

     Options:
       -V, --version                  output the version number
       -s, --seed <text>              fix the dice: the same seed gives the same dice
       --pace <seconds>               the pause before each move of a computer or a
                                      replay (default: 1.2)
       --no-animation                 show each throw at once, with no animation
       --plain                        sentences instead of a board, as for a screen
                                      reader
       --ascii                        draw with ASCII only
       --no-color                     no colour
       -h, --help                     display help for command

     Commands:
       pig [options]                  play Pig: Roll or Stand, and the first to 100
                                      wins
       doubles [options]              play Doubles: A password, then five rounds of
                                      two dice
       demo [options]                 watch a game play itself
       resume [options] [id]          go on with an unfinished game, by default the
                                      latest
       replay [options] [id|file]     play a game back, by default the latest
       history [options]              list saved games, the latest first
       stats [options]                show each player's level, bests and results,
                                      and test the dice
       review [options] [id|file]     grade each choice in a game of Pig, by default
                                      the latest finished one
       practice [options]             find the best move in ten positions, some from
                                      your own games
       odds [options]                 show exact chances in either game
       match [options] <strategy...>  rank strategies of Pig by their exact chances
                                      against each other
       help [command...]              display help for command

     Example:
       rollstand pig --seed demo
    `);
  });

  test('a game', async () => {
    expect(await text('doubles --help')).toMatchInlineSnapshot(`
     Usage: rollstand doubles [options]

     play Doubles: A password, then five rounds of two dice

     Options:
       --players <1..2>      how many people play; one person plays against the
                             computer
       --wins <n>            play a series, until somebody has this many wins
       --double-five <rule>  what two 5s do: reset takes your total to 0, and blank
                             scores nothing (default: reset)
       --stop-on-penalty     a player also stops after any throw worth less than 0
       --hints               keep the chances of winning on the board
       --player1 <name>      the name of player 1
       --player2 <name>      the name of player 2
       -s, --seed <text>     fix the dice: the same seed gives the same dice
       --dice <faces...>     make the first dice show these, such as 6,6,1
       -y, --yes             start at once, without the setup screen
       --pace <seconds>      the pause before each move of a computer or a replay
                             (default: 1.2)
       --no-animation        show each throw at once, with no animation
       --record <file>       also write the record of the game there
       --no-save             keep the game out of the history
       --plain               sentences instead of a board, as for a screen reader
       --ascii               draw with ASCII only
       --no-color            no colour
       -h, --help            display help for command

     Doubles opens by asking for three characters of the password, 21DiceGame21.
     The login is part of the game and protects nothing.
       Password:  2  1  D  i  c  e  G  a  m  e  2  1
       Position:  1  2  3  4  5  6  7  8  9 10 11 12

     Example:
       rollstand doubles --player1 Ada --player2 Grace
    `);
  });

  test("a game's own command", async () => {
    expect(await text('match --help')).toMatchInlineSnapshot(`
     Usage: rollstand match [options] <strategy...>

     rank strategies of Pig by their exact chances against each other

     Options:
       --goal <n>        the points that win, from 2 to 1000 (default: 100)
       --variant <name>  one-die, two-dice or big (default: one-die)
       --json            print one JSON document
       --csv             print CSV, for a spreadsheet
       --plain           sentences instead of a board, as for a screen reader
       --ascii           draw with ASCII only
       --no-color        no colour
       -h, --help        display help for command

     Name 2 to 200 strategies. Each is one of these:
       classic, keep-pace, optimal, mouse, daredevil, racer, master
       hold:N, rolls:N, or a range such as hold:15..30
       a .js, .mjs or .cjs file of your own, or a folder of them
     Such a file is a program, and runs with your rights. This is a complete file:

       export default ({ score, opponentScore, turnTotal, goal, rolls, variant }) =>
         turnTotal >= 22 ? 'stand' : 'roll';

     Example:
       rollstand match classic keep-pace optimal hold:15..30
    `);
  });
});
