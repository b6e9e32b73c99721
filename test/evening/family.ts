// What a family does at the computer. Each thing that it can do takes a number, which settles any
// choice that it has to make.
import { utimesSync } from 'node:fs';
import { readRecord } from '../../src/storage/files.js';
import { disk } from '../helpers/disk.js';
import { recordFiles } from '../helpers/program.js';
import { key } from '../helpers/screen.js';
import { Computer } from './computer.js';
import { Notebook, positionOf } from './notebook.js';

const short = 'pig --goal 10 --seat Ada --seat Bo';
const waysToStart = [
  ...['', '', '', short, `${short} --seat Cy --wins 2`],
  ...[`${short} --seed demo`, `${short} --dice 6,6`, `${short} --wins 2 --no-save`],
];
const oneOf = (items, number) => items[number % items.length];
const wordsIn = (text) => text.replace(/\W+/g, ' ').trim();
const mainMenu = 'What would you like to do?';

export class Family {
  /** All that was done, in words that a person can follow. */
  steps = [];
  notebook = new Notebook();
  newNames = 0;

  constructor(name) {
    this.computer = new Computer(name, (game) => this.see(positionOf(game)));
  }

  see(position) {
    const { notebook, shown } = this;
    this.firstShown ??= position;
    // The board goes straight from a game that is under way to another only by New Game.
    const wasLeft = shown && shown.id !== position.id && !shown.isOver;
    this.shown = position;
    if (!this.saves) return;
    if (wasLeft) notebook.games.get(shown.id).isLeft = true;
    this.hasChangedPlayers ||= notebook.afterChange.has(position.tableId);
    if (this.hasChangedPlayers) notebook.afterChange.add(position.tableId);
    notebook.note(position);
  }

  async press(keys, words = keys) {
    this.steps.push(`Press ${words}.`);
    await this.computer.press(keys);
  }

  escape = () => this.press(key.escape, 'Esc');

  async type(text) {
    this.steps.push(`Type ${text}, and Enter.`);
    await this.computer.press(`${text}\r`);
  }

  async pick(...labels) {
    for (const label of labels) {
      this.steps.push(`Choose ${label}.`);
      await this.computer.pick(label);
    }
  }

  labels = (pattern = /./) =>
    this.computer.menu().flatMap(({ label }) => (pattern.test(label) ? label : []));

  newName = () => `Kid${this.newNames++}x`;

  async start(number) {
    const args = oneOf(waysToStart, number);
    this.steps.push(`Start: rollstand ${args}`);
    this.saves = !args.includes('--no-save');
    this.hasChangedPlayers = this.shown = undefined;
    await this.computer.start(args);
  }

  async exit() {
    await this.press('q');
    expect(this.computer.isRunning).toBe(false);
    const saved = recordFiles().map((file) => positionOf(readRecord(file).snapshot));
    const isTold = /not saved|saved in part|An earlier point/.test(wordsIn(this.computer.screen));
    this.notebook.checkHistory(saved, Boolean(disk.fault) && isTold);
  }

  changeDisk(number) {
    disk.fault = disk.fault ? undefined : oneOf(['read-only', 'full'], number);
    this.steps.push(disk.fault ? `Make the disk ${disk.fault}.` : 'Mend the disk.');
  }

  async logIn() {
    for (let asked; (asked = /in position (\d+):/.exec(this.computer.screen));)
      await this.computer.press(`${'21DiceGame21'[asked[1] - 1]}\r`);
  }

  async setUp(number) {
    const title = oneOf(['Pig', 'Doubles', 'Pig'], number);
    await this.pick(title);
    if (/Goal +100/.test(this.computer.screen)) {
      await this.pick('Goal', 'Another number');
      await this.type('12');
    }
    await this.changeSetup(Math.floor(number / 3));
    this.hasChangedPlayers = false;
    await this.pick('Start');
    await this.logIn();
  }

  async changeSetup(number) {
    const line = oneOf(this.labels(/^(Players|Game|Head starts|Series|Throwing|Start)/), number);
    if (line === 'Start') return;
    await this.pick(line);
    if (line === 'Players') {
      if (this.labels().length < 7 && this.computer.shows('Add a person')) {
        await this.pick('Add a person');
        await this.giveName(number);
      }
      await this.pick('Done');
    } else if (line === 'Head starts') {
      await this.pick('By hand');
      await this.pick(this.labels()[0]);
      await this.type(`${number % 7}`);
      await this.pick('Done');
    } else await this.pick(oneOf(this.labels().slice(0, 3), Math.floor(number / 5)));
  }

  /** Takes a name that is offered, or else types a new one. */
  async giveName(number) {
    if (!this.computer.shows('Name of player')) await this.pick(oneOf(this.labels(), number));
    if (this.computer.shows('Name of player')) await this.type(this.newName());
  }

  /** `go` leads from a menu into a saved game. */
  async resumeBy(go) {
    this.hasChangedPlayers = this.firstShown = undefined;
    const before = Object.assign(new Notebook(), { games: new Map(this.notebook.games) });
    await go();
    await this.logIn();
    this.steps.push('The game should be as it was left.');
    before.checkResumed(this.firstShown);
  }

  async resume(number) {
    const offers = this.computer.menu().filter(({ label }) => label.startsWith('Resume'));
    if (offers.length === 0) return;
    const { label, description } = oneOf(offers, number);
    await this.resumeBy(() => this.pick(label));
    const { variant, members, scores, steps, series } = this.firstShown;
    const standing = members.flatMap(({ name, wins, hasSeat, playsIt }, seat) => {
      if (!hasSeat) return [];
      if (steps.length === 0 && series) return `${name} with ${wins} wins?`;
      return `${playsIt ? name : 'Computer( \\d)?'} (has )?${`${scores[seat]}`.replace('-', '')}`;
    });
    expect(label).toBe(`Resume ${variant}`);
    expect(wordsIn(description)).toMatch(new RegExp(`^${standing.join(' ')}$`));
  }

  async openHistory(number) {
    await this.pick('History');
    if (this.computer.shows('Which game?')) {
      const row = number % this.labels().length;
      this.steps.push(`Choose game ${row + 1} of the list.`);
      await this.computer.pickNumber(row);
      if (this.labels().includes('Resume')) return this.resumeBy(() => this.pick('Resume'));
      await this.escape();
    }
    await this.escape();
  }

  /** Reads the figures of each game off the card that is open. */
  readCard() {
    const lines = this.computer.screen.split('\n');
    const top = lines.findLastIndex((line) => /^(Pig|Doubles)( {2,}Doubles)?$/.test(line));
    const columns = [0, 39].map((left) =>
      lines.slice(top, -1).map((line) => line.substr(left, 38)),
    );
    const figuresIn = (rows) =>
      rows.map((row) => row.trim().split(/ {2,}/)).filter((row) => row[1]);
    return Object.fromEntries(
      columns.flatMap(([title, ...rows]) =>
        title.trim() ? [[title.trim(), Object.fromEntries(figuresIn(rows))]] : [],
      ),
    );
  }

  async checkStatistics() {
    await this.pick('Statistics');
    const cards = {};
    for (let name; (name = /^.{3} +(.+)'s /m.exec(this.computer.screen)?.[1]);) {
      cards[name] = this.readCard();
      await this.computer.press(key.right);
    }
    expect(cards).toEqual(this.notebook.cards());
    await this.escape();
  }

  async renamePerson(number) {
    await this.pick('Statistics');
    await this.press('r');
    if (this.computer.shows('Whose name')) {
      const [from, to] = [oneOf(this.labels(), number), this.newName()];
      await this.pick(from);
      await this.type(to);
      expect(this.computer.shows('is now called')).toBe(!disk.fault);
      if (!disk.fault) this.notebook.rename(from, to);
    }
    await this.escape();
    await this.escape();
  }

  async move(number) {
    const stands =
      this.computer.shows('Stand and win') ||
      (this.computer.shows('Stand, bank') && number % 3 === 0);
    await this.press(stands ? 's' : 'r');
  }

  async playToTheEnd(number) {
    const { length } = this.steps;
    while (!this.computer.shows('What next?')) await this.move(number++);
    const keys = this.steps.splice(length).map((step) => step.at(-2));
    this.steps.push(`Press ${keys.join(' ')}, which ends the game.`);
  }

  async sayYesIfAsked() {
    if (this.computer.shows('(y/n)')) await this.press('y');
  }

  async newGame() {
    await this.press('n');
    await this.sayYesIfAsked();
  }

  async changePlayers(number) {
    await this.press('p');
    const item = oneOf(this.labels(/^(Somebody|Set player 1|Change the table)/), number);
    this.hasChangedPlayers = true;
    this.notebook.afterChange.add(this.shown.tableId);
    await this.pick(item);
    const next = Math.floor(number / 4);
    if (item === 'Somebody leaves') return this.pick(oneOf(this.labels(), next));
    if (item !== 'Change the table') return this.giveName(next);
    await this.sayYesIfAsked();
    await this.changeSetup(next);
    await this.pick('Start');
    await this.sayYesIfAsked();
  }

  async goToMainMenu(number) {
    const { computer, shown } = this;
    const { id, entries, title, steps, series, isOver, winner, members } = shown;
    const isSeriesWon = members[winner]?.playsIt && members[winner].wins + 1 === series?.wins;
    const hasProgress = isOver ? series && !isSeriesWon : steps.length > 0 || series?.game > 1;
    const isGone = () => computer.shows(mainMenu) || computer.shows('(y/n)');
    if (isOver && number % 2 === 0) await this.pick('Main menu');
    // In a game, the first Esc may only clear a note.
    for (let presses = 0; presses < 2 && !isGone(); presses++) await this.escape();
    if (hasProgress && !this.saves) expect(computer.screen).toContain('is not saved. Leave it');
    await this.sayYesIfAsked();
    this.shown = undefined;
    // A game that was given up, and has only been looked at from History, is still given up.
    const isUntouched = id === this.firstShown.id && entries === this.firstShown.entries;
    if (hasProgress && this.saves && !isOver && !isUntouched)
      expect(this.labels(/^Resume/).join()).toContain(title);
  }

  /** Goes to the main menu and back to a saved game, perhaps with a move of another in between. */
  async takeABreak(number) {
    await this.goToMainMenu(number);
    if (number % 3 === 0) {
      await this.setUp(number + 1);
      await this.move(number);
      await this.goToMainMenu(number);
    }
    await this.resume(number);
    if (this.shown && number % 4 === 1) await this.newGame();
  }

  /** What can be done from the screen that is open. A thing that is listed twice is done more often. */
  thingsToDo() {
    const always = [this.exit, this.changeDisk];
    const { setUp, resume, playToTheEnd, move, newGame, changePlayers, goToMainMenu, takeABreak } =
      this;
    if (!this.computer.isRunning) return [this.start];
    if (this.computer.shows(mainMenu)) {
      const pages = [this.openHistory, this.openHistory, this.checkStatistics, this.renamePerson];
      return [setUp, resume, setUp, resume, setUp, resume, setUp, ...pages, ...always];
    }
    const atTable = [goToMainMenu, takeABreak, takeABreak, newGame, changePlayers];
    const playAgain = (number) =>
      this.pick(oneOf(this.labels(/^(Rematch|Next game)|the winner$/), number));
    if (this.shown.isOver) return [...Array(5).fill(playAgain), ...atTable, ...always];
    return [...Array(6).fill(playToTheEnd), move, move, move, ...atTable, ...always];
  }

  shuffleTimes(choices) {
    this.steps.push('Give the saved games other times, as a copy to a new computer would.');
    recordFiles().forEach((file, index) => {
      const [time] = oneOf(choices, index);
      utimesSync(file, time, time);
    });
  }

  async live(choices) {
    for (const [thing, number] of choices) {
      await oneOf(this.thingsToDo(), thing).call(this, number);
      this.notebook.checkFreshDice();
    }
    if (this.computer.isRunning) await this.exit();
    await this.start(0);
    await this.checkStatistics();
    this.shuffleTimes(choices);
    await this.checkStatistics();
    await this.exit();
  }
}
