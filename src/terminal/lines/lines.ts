// The interface for pipes and screen readers. It writes a sentence on each line, and reads a line
// for each answer.
import {
  counted,
  Failure,
  listed,
  printable,
  problemWithAnswer,
  withCheck,
  withThousands,
} from '../../common/index.js';
import {
  allowedMoves,
  hasHeadStarts,
  isComputersTurn,
  isOver,
  limits,
} from '../../engine/index.js';
import { appearance, bold, palette, type Styled, styled, toAnsi } from '../../render/index.js';
import { describeHeadStarts } from '../../session/head-starts-menu.js';
import { endedTurn, highlightsOf, newsOf, resultLines, type Scene } from '../../session/scene.js';
import { type Action, Back, Exit, headingAbove, type Ui } from '../../session/ui.js';
import {
  describeFirstWin,
  describeGains,
  describeGamesToLevel,
  joined,
  namedTally,
  plainText,
  rulesInWords,
  scoresOf,
  sentence,
  who,
  withAnd,
} from '../../view/index.js';
import { controls, normalizeAnswer, parseRequest, type Request } from '../controls.js';
import { sleep } from '../io/clock.js';
import { screenSize } from '../io/detect-appearance.js';
import { withProgress } from '../io/progress.js';
import { enterRawMode } from '../io/raw-mode.js';
import type { Io } from '../io/system.js';
import { describeAnswer } from '../practice-answer.js';
import { LineReader } from './line-reader.js';

/** At a terminal, these answers do what Esc does on the board. */
const isBack = (answer: string) => ['back', '\x1b'].includes(normalizeAnswer(answer));
const isExit = (answer: string) => ['exit', 'quit', 'q'].includes(normalizeAnswer(answer));

export function openLines(io: Io): Ui {
  const { stdin, stdout, clock } = io;
  const interactive = Boolean(stdin.isTTY);
  let reader: LineReader | undefined;
  let idleLines = 0;
  /** A screen reader hears the scores when the turn passes, and not again with each question. */
  let hasSaidSituation = false;
  // The reader is made at its first use, so that a demo leaves piped input alone.
  const input = () => (reader ??= new LineReader(stdin, clock));

  const say = (...lines: Styled[]) =>
    void stdout.write(lines.map((line) => `${toAnsi(line)}\n`).join(''));

  /** Deals with Exit and help, and passes any other action on. */
  function handleRequest(action: Request, { snapshot, view }: Scene): Action | undefined {
    const { game, settings } = snapshot.setup;
    if (action.kind === 'exit') throw new Exit();
    if (action.kind !== 'help') return action;
    say(
      ...rulesInWords(view.rules(settings)),
      `Type ${listed(game.moves.map(({ name }) => name))} to move. The first letter is enough.`,
      ...controls.map(({ word, purpose }) => `Type ${word} to ${purpose}.`),
      ...(interactive ? ['Type back to go to the main menu.'] : []),
    );
    return undefined;
  }

  function throwIfLeaving() {
    if (input().takeIfAny(isExit)) throw new Exit();
    if (input().takeIfAny(isBack)) throw new Back();
  }

  async function askLine(...question: Styled[]): Promise<string> {
    if (!interactive && idleLines++ > limits.idleLines) {
      throw new Failure(
        `The input had more than ${withThousands(limits.idleLines)} lines in a row without a move.`,
      );
    }
    say(...question);
    const answer = (await input().next()).trim();
    if (normalizeAnswer(answer) === 'exit') throw new Exit();
    return answer;
  }

  return {
    interactive,
    say,
    note: say,
    celebrate: (scene) => say(...describeFirstWin(scene.firstWin)),
    async announceProgress(search) {
      const news = await withProgress(io, search);
      say(...describeGains(news), ...describeGamesToLevel(news));
    },
    warn: io.warn,
    work: (work) => withProgress(io, work),
    workUnlessLeft: (work) =>
      withProgress(io, interactive ? withCheck(work, throwIfLeaving) : work),
    close: () => Promise.resolve(),
    waitForEnter: () => Promise.resolve(),
    preview: () => Promise.resolve(),

    async showPages({ text, action }) {
      say(...text(screenSize(stdout).columns), '');
      if (!action) return false;
      const choices = [
        { label: 'Back', value: false },
        { label: action, value: true },
      ];
      return this.choose({ question: 'After this:', choices, hasBackItem: true });
    },

    async choose({ preface, question, choices, initial = 0, isMain, hasBackItem }) {
      const items = choices.flatMap(({ label, description }, index) => {
        const heading = headingAbove(choices, index);
        const item = `${index + 1}. ${label}.${description ? ` ${plainText(description)}.` : ''}`;
        return heading ? [`${heading}:`, item] : [item];
      });
      if (preface) say(preface);
      const back = interactive && !isMain && !hasBackItem ? `${choices.length + 1}` : undefined;
      if (back) items.push(`${back}. Back.`);
      if (interactive) items.push(`Type a number, or press Enter for ${choices[initial]?.label}.`);
      for (;;) {
        // At a terminal, an empty line takes the choice that the last line names.
        const answer =
          normalizeAnswer(await askLine(question, ...items)) ||
          (interactive ? `${initial + 1}` : '');
        const choice = choices.find(({ label, key }, index) =>
          [`${index + 1}`, label.toLowerCase(), key].includes(answer),
        );
        if (choice) return choice.value;
        if (interactive && !isMain && (answer === back || isBack(answer))) throw new Back();
        if (isExit(answer)) throw new Exit();
        say(`Type a number from 1 to ${back ?? choices.length}, or exit.`);
      }
    },

    async askText(question, current, parse) {
      for (;;) {
        const answer = await askLine(
          interactive ? `${question} Press Enter for ${current}.` : question,
        );
        const text = answer || (interactive ? current : '');
        const problem = problemWithAnswer(text, parse);
        if (!problem) return parse(text);
        say(problem);
      }
    },

    async logIn(_game, challenge, seed) {
      const leaveRawMode = interactive
        ? enterRawMode(io, { onKeys: (keys) => input().receiveKeys(keys) })
        : undefined;
      async function askSecret(question: string) {
        const answer = await askLine(question);
        // The answer has a line of its own, since a program may wait for the question's to end.
        if (!interactive) say(`> ${printable(answer)}`.trimEnd());
        return answer;
      }
      await challenge
        .run(seed, { interactive, drawsTiles: false, introduce: say, say, askSecret })
        .finally(leaveRawMode);
    },

    showGame({ snapshot, view, isUnsaved }) {
      hasSaidSituation = false;
      const { setup, players } = snapshot;
      const names = players.map((_, seat) => who(snapshot, seat));
      const everybody = names.length > 2 ? withAnd(names) : joined(names, ' against ');
      say(bold(sentence`${view.heading(setup.settings)}: ${everybody}.`), `Seed: ${setup.seed}`);
      if (hasHeadStarts(players)) say(`Head starts: ${plainText(describeHeadStarts(setup))}.`);
      if (setup.series) {
        const goal = setup.wins ? ` of a series to ${counted(setup.wins, 'win')}` : '';
        say(`Game ${setup.series.game}${goal}. Wins so far: ${plainText(namedTally(snapshot))}.`);
      }
      if (interactive && isUnsaved) say('This game is not being saved.');
      if (interactive) say('Type help for the rules, or exit to leave.');
    },

    showStep(scene) {
      idleLines = 0;
      const news = newsOf(scene);
      const [first = '', ...others] = news?.sentences ?? [];
      say(
        styled(first, { colour: news?.specialThrow && palette[news.specialThrow.mood] }),
        ...others,
      );
      const { snapshot, view } = scene;
      if (appearance.plain && endedTurn(scene) && !isOver(snapshot)) say(view.situation(snapshot));
      hasSaidSituation = appearance.plain;
    },

    async askMove(scene) {
      const { snapshot, view, hint } = scene;
      const { game } = snapshot.setup;
      const moves = allowedMoves(snapshot).map(({ name }) => name);
      if (hint) say(hint);
      for (;;) {
        const situation = hasSaidSituation ? '' : sentence`${view.situation(snapshot)} `;
        const answer = await askLine(sentence`${situation}Type ${listed(moves)}.`);
        if (interactive && isBack(answer)) return { kind: 'main-menu' };
        const request = parseRequest(
          game,
          answer || (game.moves.length === 1 ? game.moves[0].name : ''),
        );
        if (!request)
          say(
            `That is not an answer here. Type ${listed([...moves, ...controls.map(({ word }) => word)])}.`,
          );
        const action = request && handleRequest(request, scene);
        if (action) return action;
      }
    },

    async askPuzzle({ game, title, puzzle, rules }) {
      const moves = listed(game.moves.map(({ name }) => name));
      say(`${title}.`, ...(puzzle.origin ? [puzzle.origin] : []), puzzle.question);
      for (;;) {
        const answer = await askLine(`Type ${moves}.`);
        if (interactive && isBack(answer)) throw new Back();
        const request = parseRequest(game, answer);
        if (request?.kind === 'exit') throw new Exit();
        if (request?.kind === 'move') {
          idleLines = 0;
          say(...describeAnswer({ puzzle, move: request.move }, screenSize(stdout).columns), '');
          return request.move;
        }
        say(
          ...(request?.kind === 'help'
            ? rulesInWords(rules)
            : [`That is not an answer here. To leave, type ${interactive ? 'back or ' : ''}exit.`]),
        );
      }
    },

    async finishPractice(pages) {
      if (interactive) return this.showPages(pages);
      say(...pages.text(screenSize(stdout).columns));
      return false;
    },

    async wait(scene, seconds) {
      const { snapshot, pausesOnThrow, watching, hint, login } = scene;
      if (login) say(...login.lines);
      else if (hint && watching) say(hint);
      // A sentence stays on the screen, so a person needs no pause to see a special throw.
      if ((pausesOnThrow && !watching && !isComputersTurn(snapshot)) || seconds === 0)
        return undefined;
      if (!interactive) return sleep(clock, 1000 * seconds).then(() => undefined);
      const deadline = clock.now() + 1000 * seconds;
      for (;;) {
        const line = await input().nextBefore(deadline);
        if (line === undefined) return undefined;
        const canLeave = watching ? watching.canLeave : true;
        if (canLeave && isBack(line)) return { kind: 'main-menu' };
        const request = parseRequest(snapshot.setup.game, line);
        const action = request && request.kind !== 'move' && handleRequest(request, scene);
        if (action) return action;
      }
    },

    finish(scene) {
      const { snapshot, view } = scene;
      // These sentences say what the banner shows. They come before the result, since scripts look
      // at the last line.
      if (appearance.plain && isOver(snapshot)) {
        const scores = `Final scores: ${plainText(scoresOf(snapshot))}.`;
        say(...(view.kind === 'rounds' ? view.recap(snapshot) : [scores]));
        say(...highlightsOf(scene));
        if (snapshot.setup.series) say(`Wins: ${plainText(namedTally(snapshot))}.`);
      }
      say(...(isOver(snapshot) ? resultLines(scene) : ['The game stops here, unfinished.']));
      return Promise.resolve();
    },
  };
}
