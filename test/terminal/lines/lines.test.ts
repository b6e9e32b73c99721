// Every sentence of play on a pipe, whole.
import { answers, fixture, run } from '../../helpers/program.js';

const told = async (args, input = '') => (await run(args, answers(input))).stdout.trimEnd();

test('Pig, with hints, the rules and the Players menu', async () => {
  const flags = '--seed demo --goal 15 --dice 4,3,6,6,5,1,1,1,2,2,5';
  const input = 's r h r s what help players 9 1 Computer Ada h r r r r s';
  expect(await told(`pig ${flags}`, input)).toMatchInlineSnapshot(`
   Pig, first to 15: Player 1 against Computer.
   Seed: demo
   Player 1 has 0 banked and 0 in hand, and Computer has 0. Type roll.
   You cannot stand yet: roll first.
   Player 1 has 0 banked and 0 in hand, and Computer has 0. Type roll.
   Player 1 rolls a 4 and has 4 in hand.
   Player 1 has 0 banked and 4 in hand, and Computer has 0. Type roll or stand.
   Roll. Classic may win next turn, so roll until you can win.
   Following the hints, you beat Classic 76% of the time.
   Player 1 has 0 banked and 4 in hand, and Computer has 0. Type roll or stand.
   Player 1 rolls a 3 and has 7 in hand.
   Player 1 has 0 banked and 7 in hand, and Computer has 0. Type roll or stand.
   Player 1 stands, banks 7 and has 7 points.
   Computer rolls a 6 and has 6 in hand.
   Computer rolls another 6 and has 12 in hand.
   Computer rolls a 5 and has 17 in hand.
   That would win, but its habit is to roll until it holds 20.
   Bust! Computer rolls a 1 and loses the 17 in hand.
   Player 1 has 7 banked and 0 in hand, and Computer has 0. Type roll.
   That is not an answer here. Type roll, hint, new, players, help or exit.
   Player 1 has 7 banked and 0 in hand, and Computer has 0. Type roll.
   Roll as often as you dare. The first to bank 15 wins.
   Each roll goes into your hand. Stand, and you bank it for good.
   Roll a 1, and your hand is lost. What you have banked is safe.
   When you stand or lose your hand, the die goes to the next player.
   Type roll or stand to move. The first letter is enough.
   Type hint to show the chances of winning.
   Type new to start a new game.
   Type players to change the names or the number of players.
   Type help to read the rules.
   Type exit to leave.
   Player 1 has 7 banked and 0 in hand, and Computer has 0. Type roll.
   What would you like to change?
   1. Set player 1 name.
   2. Set player 2 name.
   3. Set number of players.
   Type a number from 1 to 3, or exit.
   What would you like to change?
   1. Set player 1 name.
   2. Set player 2 name.
   3. Set number of players.
   Name of player 1:
   Both players would be called Computer. Choose another name.
   Name of player 1:
   Ada has 7 banked and 0 in hand, and Computer has 0. Type roll.
   Roll is the only move. Classic may win next turn, so roll until you can win.
   Following the hints, you beat Classic 83% of the time.
   Ada has 7 banked and 0 in hand, and Computer has 0. Type roll.
   Bust! Ada rolls a 1 and scores nothing this turn.
   Bust! Computer rolls a 1 and scores nothing this turn.
   Ada has 7 banked and 0 in hand, and Computer has 0. Type roll.
   Ada rolls a 2 and has 2 in hand.
   Ada has 7 banked and 2 in hand, and Computer has 0. Type roll or stand.
   Ada rolls another 2 and has 4 in hand.
   Ada has 7 banked and 4 in hand, and Computer has 0. Type roll or stand.
   Ada rolls a 5 and has 9 in hand.
   Stand now to win.
   Ada has 7 banked and 9 in hand, and Computer has 0. Type roll or stand.
   Ada stands, banks 9 and has 16 points.
   Game over: Ada wins with 16 points.
  `);
});

test('a new number of players', async () => {
  expect(await told('pig --seed demo', 'players 3 2 exit')).toMatchInlineSnapshot(`
   Pig, first to 100: Player 1 against Computer.
   Seed: demo
   Player 1 has 0 banked and 0 in hand, and Computer has 0. Type roll.
   What would you like to change?
   1. Set player 1 name.
   2. Set player 2 name.
   3. Set number of players.
   How many players?
   1. One. You against the computer.
   2. Two. You and a friend.
   3. Three. You and 2 friends.
   4. Four. You and 3 friends.
   5. Five. You and 4 friends.
   6. Six. You and 5 friends.
   Pig, first to 100: Player 1 against Player 2.
   Seed: demo-2
   Player 1 has 0 banked and 0 in hand, and Player 2 has 0. Type roll.
  `);
});

test('Doubles, with a wrong login, hints and every double', async () => {
  const flags = '--seed demo --player1 Ada --player2 Bob --dice 3,3,1,1,2,2,5,5,1,2,4,4,6,6';
  const input = 'xx 1 d e G e 1 ? r r r h r r r r';
  expect(await told(`doubles ${flags}`, input)).toMatchInlineSnapshot(`
   Log in to play. Type exit to leave; "doubles --help" shows the password.
   Type the character in position 2:
   > xx
   An answer is exactly one character. Type that, or exit.
   Type the character in position 2:
   > 1
   Type the character in position 3:
   > d
   Type the character in position 6:
   > e
   Wrong password.
   Type the character in position 7:
   > G
   Type the character in position 10:
   > e
   Type the character in position 12:
   > 1
   Correct password.
   Doubles, five rounds: Ada against Bob.
   Seed: demo
   It is Ada's throw in round 1 of 5. Type roll.
   Throw two dice five times. Different faces score their sum.
   Two 1s score 75.
   Two 3s score 100.
   Two 6s score 300.
   Two 2s lose 50.
   Two 4s lose 75.
   Two 5s take your total back to 0.
   You stop at 300 or more, or below 0.
   The higher total wins. If they are equal, two more throws each decide.
   Type roll to move. The first letter is enough.
   Type hint to show the chances of winning.
   Type new to start a new game.
   Type players to change the names or the number of players.
   Type help to read the rules.
   Type exit to leave.
   It is Ada's throw in round 1 of 5. Type roll.
   Bonus! Ada throws 3 and 3 for 100 points, and has 100.
   It is Bob's throw in round 1 of 5. Type roll.
   Bonus! Bob throws 1 and 1 for 75 points, and has 75.
   After round 1: Ada has 100, Bob has 75.
   Ada leads by 25.
   It is Ada's throw in round 2 of 5. Type roll.
   Penalty! Ada throws 2 and 2, loses 50 points, and has 50.
   It is Bob's throw in round 2 of 5. Type roll.
   Chance of winning: Ada 31.8%, Bob 68.2%, with <0.1% for a draw.
   It is Bob's throw in round 2 of 5. Type roll.
   Reset! Bob throws 5 and 5, and the total goes from 75 to 0.
   After round 2: Ada has 50, Bob has 0.
   Ada leads by 50.
   It is Ada's throw in round 3 of 5. Type roll.
   Ada throws 1 and 2 for 3 points, and has 53.
   It is Bob's throw in round 3 of 5. Type roll.
   Penalty! Bob throws 4 and 4, loses 75 points, and has -75.
   Bob stops, because the total is below 0.
   After round 3: Ada has 53, Bob has -75.
   Ada leads by 128.
   It is Ada's throw in round 4 of 5. Type roll.
   Lucky! Ada throws 6 and 6 for 300 points, and has 353.
   Ada has reached 300, and needs no more throws.
   After round 4: Ada has 353, Bob has -75.
   Game over: Ada wins with 353 points.
  `);
});

test('a replay of Doubles, under house rules and through a tiebreaker', async () => {
  expect(await told(['replay', fixture('doubles-finished')])).toMatchInlineSnapshot(`
   Doubles, five rounds, 5 5 is blank, penalties stop: Player 1 against Computer.
   Seed: demo
   Lucky! Player 1 throws 6 and 6 for 300 points, and has 300.
   Player 1 has reached 300, and needs no more throws.
   Lucky! Computer throws 6 and 6 for 300 points, and has 300.
   Computer has reached 300, and needs no more throws.
   After round 1: Player 1 has 300, Computer has 300.
   Level! A tiebreaker of 2 rounds follows, from 0 each.
   Player 1 throws 1 and 2 for 3 points, and has 3.
   Computer throws 2 and 1 for 3 points, and has 3.
   After tiebreaker round 1: Player 1 has 3, Computer has 3.
   Player 1 throws 3 and 4 for 7 points, and has 10.
   Computer throws 5 and 6 for 11 points, and has 14.
   After tiebreaker round 2: Player 1 has 10, Computer has 14.
   Game over: Computer wins the tiebreaker with 14 points.
  `);
});

test('a demo of Doubles acts out the login', async () => {
  const flags = '--seed demo --double-five blank --stop-on-penalty --dice 3,3,5,5,2,2,4,4';
  expect(await told(`demo doubles ${flags}`)).toMatchInlineSnapshot(`
   Doubles opens with a login, and the password is 21DiceGame21.
   In the password, position 1 is the digit 2, position 2 is the digit 1, position 3 is capital D, position 4 is small i, position 5 is small c, position 6 is small e, position 7 is capital G, position 8 is small a, position 9 is small m, position 10 is small e, position 11 is the digit 2, position 12 is the digit 1.
   Type the character in position 2: 1
   Type the character in position 3: D
   Type the character in position 6: e
   Correct password.
   Doubles, five rounds, 5 5 is blank, penalties stop: Player 1 against Player 2.
   Seed: demo
   Bonus! Player 1 throws 3 and 3 for 100 points, and has 100.
   Blank! Player 2 throws 5 and 5, scores nothing, and still has 0.
   After round 1: Player 1 has 100, Player 2 has 0.
   Player 1 leads by 100.
   Penalty! Player 1 throws 2 and 2, loses 50 points, and has 50.
   Player 1 stops, because that throw lost points.
   Penalty! Player 2 throws 4 and 4, loses 75 points, and has -75.
   Player 2 stops, because the total is below 0.
   After round 2: Player 1 has 50, Player 2 has -75.
   Game over: Player 1 wins with 50 points.
  `);
});

test('a replay tells of a new name, and of an end that never came', async () => {
  await run('pig --seed demo', answers('r players 1 Ada r exit'));
  expect(await told('replay')).toMatchInlineSnapshot(`
   Pig, first to 100: Player 1 against Computer.
   Seed: demo
   Player 1 rolls a 5 and has 5 in hand.
   Player 1 is now called Ada.
   Ada rolls another 5 and has 10 in hand.
   The game stops here, unfinished.
  `);
});

test('in --plain, a roll is told once, and the scores when the turn passes', async () => {
  expect((await run('pig --plain --seed demo --dice 4,3,5,1', answers('r r s exit'))).stdout)
    .toMatchInlineSnapshot(`
   Pig, first to 100: Player 1 against Computer.
   Seed: demo
   It is Player 1's turn, with 0 banked. Computer has 0. Type roll.
   Player 1 rolls a 4 and has 4 in hand.
   Type roll or stand.
   Player 1 rolls a 3 and has 7 in hand.
   Type roll or stand.
   Player 1 stands, banks 7 and has 7 points.
   It is Computer's turn, with 0 banked. Player 1 has 7.
   Computer rolls a 5 and has 5 in hand.
   Bust! Computer rolls a 1 and loses the 5 in hand.
   It is Player 1's turn, with 7 banked. Computer has 0.
   Type roll.

  `);
});

test('in --plain, Doubles ends with its scorecard', async () => {
  const { stdout } = await run(
    'doubles --plain --seed demo --dice 6,6,6,6,1,2,4,5,3,4,2,1',
    answers('1 D e r r r r r r'),
  );
  expect(stdout.slice(stdout.indexOf('Round 1:'))).toMatchInlineSnapshot(`
   Round 1: Player 1 threw 6 and 6 for 300, total 300. Player 2 threw 6 and 6 for 300, total 300.
   Final scores: Player 1 has 300, Player 2 has 300.
   Tiebreaker round 1: Player 1 threw 1 and 2 for 3, total 3. Player 2 threw 4 and 5 for 9, total 9.
   Tiebreaker round 2: Player 1 threw 3 and 4 for 7, total 10. Player 2 threw 2 and 1 for 3, total 12.
   Tiebreaker: Player 1 has 10, Player 2 has 12.
   Best throw: Player 1 and Player 2, +300.
   2 doubles in 6 throws.
   Game over: Player 2 wins the tiebreaker with 12 points.

  `);
});

test('--plain has the banner in sentences, and its last line is the result', async () => {
  const { stdout } = await run(
    'pig --plain --goal 10 --dice 3,1,1,6,5 --wins 1',
    answers('r r r r s'),
  );
  expect(stdout.slice(stdout.indexOf('Final'))).toMatchInlineSnapshot(`
   Final scores: Player 1 has 11, Computer has 0.
   Best turn: Player 1, 11.
   Worst bust: Player 1, 3.
   Player 1 took 2 turns.
   Wins: Player 1 has 1, Computer has 0.
   Game over: Player 1 wins with 11 points.
   Series over: Player 1 wins with 1 game.

  `);
});
