// The prompt loop of one game. It asks for a move, throws the dice, saves the step, and shows it.
import { Failure } from '../common/index.js';
import {
  beginGame,
  canGoOn,
  describeStepLimit,
  diceSource,
  facesOf,
  isComputersTurn,
  isOver,
  isUnhintedChoice,
  isArriving,
  makeStep,
  type Move,
  type PlayerChange,
  seatForNextGame,
  seatToMove,
  type Snapshot,
  type Table,
  tableAfter,
  tableOf,
  thrownIn,
  whyRefused,
  withChange,
  withoutLast,
  withStarterInRange,
} from '../engine/index.js';
import { viewOf } from '../games/views.js';
import type { Next } from './game-over-menu.js';
import { isAnimated } from './options.js';
import { askPlayers } from './players-menu.js';
import { describeChange, handOverSeconds, newsOf, type Scene } from './scene.js';
import type { SeriesSaver } from './series-saver.js';
import type { Session } from './session.js';
import { confirmLeaving, confirmNewGame } from './shared-questions.js';
import { type Action, hintFor, type Ui } from './ui.js';

/** Whether the last step was a computer's. */
const computerMovedLast = ({ players, lastStep }: Snapshot): boolean =>
  Boolean(lastStep && players[lastStep.seat]!.strategy);

/** Gives a person's action, or a computer's move after its pause. A pause may also give none. */
async function nextAction(ui: Ui, scene: Scene, pace: number): Promise<Action | undefined> {
  const { snapshot, pausesOnThrow } = scene;
  const { setup, players, state } = snapshot;
  // Two dice take longer to land, so a special throw of two needs a longer pause to be seen.
  const needsLongPause = pausesOnThrow && thrownIn(snapshot).length > 1;
  const strategy = isOver(snapshot) ? null : players[seatToMove(snapshot)]!.strategy;
  if (strategy) {
    const computer = await ui.work(setup.game.computer(strategy, setup.settings));
    const comingMove = computer(state);
    const pause = needsLongPause ? 1.6 * pace : pace;
    return (await ui.wait({ ...scene, comingMove }, pause)) ?? { kind: 'move', move: comingMove };
  }
  if (!pausesOnThrow) return ui.askMove(scene);
  if (scene.isHandOver) return ui.wait(scene, Math.min(pace, handOverSeconds));
  return ui.wait(scene, computerMovedLast(snapshot) && !needsLongPause ? 0.75 * pace : pace);
}

/**
 * Whether a person's special throw, such as a bust, passes the turn to another person. The first
 * may still be tapping Roll.
 */
const followsPersonsBust = (now: Snapshot): boolean =>
  now.setup.game.moves.length > 1 &&
  !isOver(now) &&
  !isComputersTurn(now) &&
  !computerMovedLast(now);

/** Plays the saver's game to its end, or gives what the players want instead of that. */
export async function playGame(session: Session, saver: SeriesSaver): Promise<Next | undefined> {
  const { ui } = session;
  const { setup } = saver.game;
  const view = viewOf(setup.game);
  const isUnsaved = !session.savesGames;
  const throwDice = diceSource(setup.seed, setup.dice);
  // A game that is resumed has used some of its dice.
  throwDice(facesOf(saver.game).length);
  let pausesOnThrow = false;
  /** What the players want instead of this game, once they have broken it off. */
  let interruption: Next | undefined;
  let { pace } = session.options;

  const sceneOf = (): Scene => ({
    // A hint changes nothing that is shown, and the step before it may still be in motion.
    snapshot: withoutLast(saver.game, 'hint'),
    view,
    isUnsaved,
    pausesOnThrow,
    isHandOver: pausesOnThrow && pace > 0 && followsPersonsBust(saver.game),
  });

  function makeMove(move: Move['name']) {
    const refused = whyRefused(saver.game, move);
    if (refused) return ui.note(refused);
    saver.add(makeStep(saver.game, move, throwDice));
    pausesOnThrow = newsOf({ snapshot: saver.game, view })?.specialThrow !== undefined;
    // Before a computer's move, the motion has to end within the pause.
    const speed = isComputersTurn(saver.game) ? Math.max(1, 1 / pace) : 1;
    ui.showStep(sceneOf(), isAnimated({ ...session.options, pace }) ? speed : Infinity);
  }

  function markHint() {
    if (isUnhintedChoice(saver.game)) saver.add({ kind: 'hint', seat: seatToMove(saver.game) });
  }

  /** A game with no step yet can begin again at another table, with the same dice. */
  function restartAt(table: Table) {
    saver.restart(beginGame({ ...saver.game.setup, ...withStarterInRange(table) }));
  }

  function changePlayers(change: PlayerChange) {
    const table = withChange(tableOf(saver.game), change);
    // Before the first step, a newcomer need not wait for the next game.
    if (saver.game.steps === 0 && table.members.some(isArriving))
      return restartAt(seatForNextGame(table));
    saver.changePlayers(change);
    if (change.kind !== 'rename') ui.note(describeChange(change, saver.game));
  }

  function abandonFor(table: Table) {
    saver.add({ kind: 'abandon' });
    interruption = { kind: 'new-game', table };
  }

  async function askAboutPlayers() {
    const answer = await askPlayers(session, saver.game, tableOf(saver.game));
    switch (answer.kind) {
      case 'change':
        return changePlayers(answer.change);
      case 'same-series':
        return restartAt(answer.table);
      case 'new-game':
        return abandonFor(answer.table);
      case 'back':
        return;
    }
  }

  async function carryOut(action: Action) {
    switch (action.kind) {
      case 'move':
        return makeMove(action.move);
      case 'finish':
        pace = 0;
        return;
      case 'hint':
        ui.note(await ui.work(view.hint(saver.game, session.options.hints)));
        return markHint();
      case 'new-game':
        if (await confirmNewGame(ui, saver.game)) abandonFor(tableAfter(saver.game));
        return;
      case 'players':
        return askAboutPlayers();
      case 'main-menu':
        if (await confirmLeaving(session, saver.game)) interruption = { kind: 'main-menu' };
        return;
      // These are for somebody who is watching.
      case 'pause':
      case 'step-forward':
      case 'step-back':
    }
  }

  ui.showGame({ snapshot: saver.game, view, isUnsaved });
  while (canGoOn(saver.game) || pausesOnThrow) {
    // Finish takes the pauses away only until a person is to move.
    if (!pausesOnThrow && !isComputersTurn(saver.game)) pace = session.options.pace;
    const hint = await hintFor(ui, { snapshot: saver.game, view }, session.options);
    if (hint && !pausesOnThrow) markHint();
    const action = await nextAction(ui, { ...sceneOf(), hint }, pace);
    pausesOnThrow = false;
    if (isOver(saver.game)) break;
    if (action) await carryOut(action);
    if (interruption) return interruption;
  }
  if (!isOver(saver.game)) throw new Failure(describeStepLimit());
  await ui.finish({ snapshot: saver.game, view, isUnsaved }, isAnimated(session.options));
}
