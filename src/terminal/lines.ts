// The front end for pipes and screen readers: a sentence per line, and a line per answer.
import { setTimeout } from 'node:timers/promises';
import { BadValue, Failure } from '../core/errors.js';
import { limits } from '../core/limits.js';
import { gameOverLine, isOver, type Play, refusal } from '../core/play.js';
import { grouped, listed } from '../core/words.js';
import { ink } from '../render/look.js';
import { type Action, commandsOf, parseAction } from './actions.js';
import { deadlineIn } from './doorbell.js';
import { complain, Exit } from './exits.js';
import type { Front } from './front.js';
import { LineReader } from './line-reader.js';
import { newsOf, tinted } from './news.js';
import { withProgress } from './progress.js';
import { enterRawMode } from './raw-mode.js';

const say = (...lines: string[]) =>
  void process.stdout.write(lines.map((line) => `${line}\n`).join(''));

const allowedMoves = (play: Play) =>
  play.setup.game.moves.map(({ name }) => name).filter((move) => !refusal(play, move));

/** Does the actions that mean the same everywhere, and passes the others on. */
function handle(action: Action, { setup: { game, settings } }: Play): Action | undefined {
  if (action === 'exit') throw new Exit();
  if (action !== 'help') return action;
  say(
    ...game.view.help(settings),
    `Type ${listed(game.moves.map(({ name }) => name))} to move. The first letter is enough.`,
    ...commandsOf(game).map(({ name, does }) => `Type ${name} to ${does}.`),
  );
  return undefined;
}

export function openLines(): Front {
  const interactive = Boolean(process.stdin.isTTY);
  let reader: LineReader | undefined;
  let idleLines = 0;
  // Made on first use, so that a demo leaves piped input alone.
  const nextLine = (deadline?: number) => (reader ??= new LineReader()).next(deadline);

  async function askLine(...question: string[]): Promise<string> {
    if (!interactive && idleLines++ > limits.idleLines) {
      throw new Failure(
        `The input had more than ${grouped(limits.idleLines)} lines in a row without a move.`,
      );
    }
    say(...question);
    const answer = (await nextLine())!.trim();
    if (answer.toLowerCase() === 'exit') throw new Exit();
    return answer;
  }

  return {
    interactive,
    singleKeys: false,
    say,
    note: say,
    warn: complain,
    work: withProgress,
    putAway() {},
    close() {},

    async choose({ question, choices, initial = 0 }) {
      const items = choices.map(
        ({ label, description }, index) =>
          `${index + 1}. ${label}.${description ? ` ${description}.` : ''}`,
      );
      if (interactive) items.push(`Type a number, or press Enter for ${choices[initial]?.label}.`);
      for (;;) {
        const answer =
          (await askLine(question, ...items)).toLowerCase() ||
          (interactive ? `${initial + 1}` : '');
        const choice = choices.find(({ label, key }, index) =>
          [`${index + 1}`, label.toLowerCase(), key].includes(answer),
        );
        if (choice) return choice.value;
        if (answer === 'q' || answer === 'quit') throw new Exit();
        say(`Type a number from 1 to ${choices.length}, or exit.`);
      }
    },

    async askText(question, current, parse) {
      for (;;) {
        const answer = await askLine(
          interactive ? `${question} Press Enter for ${current}.` : question,
        );
        try {
          return parse(answer || (interactive ? current : ''));
        } catch (error) {
          if (!(error instanceof BadValue)) throw error;
          say(error.message);
        }
      }
    },

    async inSecret(dialogue) {
      const echoAgain = interactive ? enterRawMode() : undefined;
      await dialogue(askLine).finally(echoAgain);
    },

    open({ setup: { game, settings, seed }, players }) {
      say(
        ink.strong(
          `${game.view.heading(settings)}: ${players[0].name} against ${players[1].name}.`,
        ),
        `Seed: ${seed}`,
      );
      if (interactive) say('Type help for the rules, or exit to leave.');
    },

    tell(play) {
      idleLines = 0;
      const news = newsOf(play);
      if (news) say(...tinted(news));
    },

    async ask({ play, hint }) {
      const { game } = play.setup;
      if (hint) say(hint);
      for (;;) {
        const answer = await askLine(
          `${game.view.situation(play.state, play.players)} Type ${listed(allowedMoves(play))}.`,
        );
        const meant = parseAction(
          game,
          answer || (game.moves.length === 1 ? game.moves[0].name : ''),
        );
        if (!meant)
          say(
            `That is not an answer here. Type ${listed([...allowedMoves(play), ...commandsOf(game).map(({ name }) => name)])}.`,
          );
        const action = meant && handle(meant, play);
        if (action) return action;
      }
    },

    async wait({ play, moment, watching }, seconds) {
      // A sentence stays where it is, so it needs no moment of its own.
      if ((moment && !watching) || seconds === 0) return undefined;
      if (!interactive) return setTimeout(1000 * seconds, undefined);
      const deadline = deadlineIn(seconds);
      for (let line; (line = await nextLine(deadline)) !== undefined;) {
        const meant = parseAction(play.setup.game, line);
        const action = typeof meant === 'string' ? handle(meant, play) : undefined;
        if (action) return action;
      }
      return undefined;
    },

    finish: (play) => say(isOver(play) ? gameOverLine(play) : 'The game stops here, unfinished.'),
  };
}
