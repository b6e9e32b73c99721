// Asks the questions of a practice. Each position stays on the screen with its answer until the
// player goes on.
import { faint, rulesPage, singlePage, type Size, type Styled } from '../../render/index.js';
import { Back, Exit, type PuzzleQuestion } from '../../session/ui.js';
import { parseRequest } from '../controls.js';
import { describeAnswer } from '../practice-answer.js';
import type { Terminal } from '../prompts/ask.js';
import type { Button } from '../prompts/buttons-prompt.js';
import { askButtons, playingKeys } from '../prompts/move.js';
import { drawKeys, type KeyList, underButtons } from './legend.js';
import { showPages } from './pager.js';
import { drawPractice } from './practice-board.js';

const otherKeys: KeyList = [
  ['?', 'Rules'],
  ['Esc', 'Back'],
  ['q', 'Exit'],
];

/** Gives the value of the button that was pressed. `move` is the answer, once there is one. */
async function askAt(
  terminal: Terminal,
  question: PuzzleQuestion,
  buttons: readonly Button[],
  keys: KeyList,
  move?: string,
) {
  const { screen, keyboard } = terminal;
  const { game, rules } = question;
  let hadStrayKey = false;
  let focus: string | undefined;
  function below(size: Size) {
    const all = drawKeys([...keys, ...otherKeys], size.columns, hadStrayKey);
    return underButtons(
      all.length > 1 && size.rows < 16 ? drawKeys(otherKeys, size.columns) : all,
      size,
    );
  }
  for (;;) {
    screen.setBoard((size, messages) => drawPractice(question, size, messages, move));
    const pressed = await askButtons(terminal, {
      game,
      seat: 0,
      buttons: () => buttons,
      focus,
      onFocus: (value) => (focus = value),
      below,
      onOtherKey({ name, text }) {
        const request = text ? parseRequest(game, name) : undefined;
        if (request?.kind === 'exit') throw new Exit();
        if (name === 'escape') throw new Back();
        if (request?.kind === 'help') return request;
        hadStrayKey ||= Boolean(text);
        screen.eraseQuestion();
      },
    });
    if (pressed.kind !== 'move') {
      await showPages(terminal, singlePage(rulesPage(rules)));
      continue;
    }
    // A key that is held down must not answer what comes next.
    keyboard.dropWaiting();
    keyboard.pause.start(playingKeys(game));
    return pressed.move;
  }
}

/** `addToTranscript` gets the position and its answer, which the shell shows at the end. */
export async function askPuzzle(
  terminal: Terminal,
  question: PuzzleQuestion,
  addToTranscript: (lines: Styled[]) => void,
): Promise<string> {
  const { game, title, puzzle } = question;
  const buttons = game.moves.map((move) => ({
    label: move.label,
    key: move.key,
    value: move.name,
  }));
  const move = await askAt(
    terminal,
    question,
    buttons,
    game.moves.map(({ key, label }) => [key, label]),
  );
  const answer = describeAnswer({ puzzle, move }, terminal.screen.size().columns);
  addToTranscript([faint(title), puzzle.question, ...answer, '']);
  await askAt(
    terminal,
    question,
    [{ label: 'Next', key: 'return', value: 'next' }],
    [['Enter', 'Next']],
    move,
  );
  return move;
}
