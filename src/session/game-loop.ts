// The prompt loop of one game: ask for a move, throw the dice, save the step, and tell it.
import { Failure } from '../common/index.js';
import {
  advance,
  begin,
  canGoOn,
  dealer,
  type Entry,
  facesOf,
  hasStakes,
  isComputersTurn,
  isOver,
  isUnhintedChoice,
  isWaiting,
  makeStep,
  type PlayerChange,
  readyToPlay,
  refusal,
  seatToMove,
  settled,
  type Snapshot,
  stepLimitReached,
  type Table,
  tableAfter,
  tableOf,
  thrownIn,
  withoutLast,
} from '../engine/index.js';
import { viewOf } from '../games/views.js';
import { isAnimated } from './options.js';
import { askPlayers } from './players-menu.js';
import type { OpenGame, Session } from './session.js';
import { mayStartAfresh } from './shared-questions.js';
import {
  type Action,
  describeChange,
  handOverSeconds,
  hintFor,
  newsOf,
  type Scene,
  type Ui,
} from './ui.js';

/** Whether the last step was a computer's. */
const computerMovedLast = ({ players, lastStep }: Snapshot): boolean =>
  Boolean(lastStep && players[lastStep.seat]!.strategy);

/** Gives a person's action, or a computer's move after its pause. A pause may also end with no action. */
async function nextAction(ui: Ui, scene: Scene, pace: number): Promise<Action | undefined> {
  const { snapshot, moment } = scene;
  const { setup, players, state } = snapshot;
  // Two dice take longer to land, which leaves less of the pause for their moment.
  const isLongMoment = moment && thrownIn(snapshot).length > 1;
  const strategy = isOver(snapshot) ? null : players[seatToMove(snapshot)]!.strategy;
  if (strategy) {
    const computer = await ui.work(setup.game.computer(strategy, setup.settings));
    const comingMove = computer(state);
    const pause = isLongMoment ? 1.6 * pace : pace;
    return (await ui.wait({ ...scene, comingMove }, pause)) ?? { kind: 'move', move: comingMove };
  }
  if (!moment) return ui.askMove(scene);
  if (scene.handOver) return ui.wait(scene, Math.min(pace, handOverSeconds));
  return ui.wait(scene, computerMovedLast(snapshot) && !isLongMoment ? 0.75 * pace : pace);
}

/** A person has lost the turn to a bust, and may well still be tapping when the next person's begins. */
const isHandOver = (now: Snapshot): boolean =>
  now.setup.game.moves.length > 1 &&
  !isOver(now) &&
  !isComputersTurn(now) &&
  !computerMovedLast(now);

/** Plays until the game is over or is left, and gives its last snapshot. */
export async function playGame(session: Session, { snapshot: start, save }: OpenGame) {
  const { ui } = session;
  const view = viewOf(start.setup.game);
  const deal = dealer(start.setup.seed, start.setup.dice);
  // A game that is resumed has used some of its dice.
  deal(facesOf(start).length);
  let now = start;
  let moment = false;
  let { pace } = session.options;

  const sceneOf = (): Scene => ({
    // A hint changes nothing that is shown, and the step before it may still be in motion.
    snapshot: withoutLast(now, 'hint'),
    view,
    moment,
    handOver: moment && pace > 0 && isHandOver(now),
  });

  function enter(entry: Entry) {
    now = advance(now, entry);
    save(now);
    if (entry.kind !== 'step') return;
    moment = newsOf({ snapshot: now, view })?.moment !== undefined;
    // Before a computer's move, the motion has to end within the pause.
    const speed = isComputersTurn(now) ? Math.max(1, 1 / pace) : 1;
    ui.tell(sceneOf(), isAnimated({ ...session.options, pace }) ? speed : Infinity);
  }

  function markHint() {
    if (isUnhintedChoice(now)) enter({ kind: 'hint', seat: seatToMove(now) });
  }

  /** For a game with no step yet, which begins again with the same dice. */
  function restartAt(table: Table) {
    now = begin({ ...now.setup, ...readyToPlay(table) });
    save(now, true);
  }

  function changePlayers(change: PlayerChange) {
    now = advance(now, change);
    const joinsAtOnce = now.steps === 0 && now.members.some(isWaiting);
    if (joinsAtOnce) return restartAt(settled(tableOf(now)));
    // Only a new name in a first game is not worth a file of its own.
    save(now, change.kind !== 'rename' || hasStakes(now));
    if (change.kind !== 'rename') ui.note(describeChange(change, now));
  }

  async function askAboutPlayers() {
    const answer = await askPlayers(session, now, tableOf(now));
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

  /** Gives this game up, so that a new one begins at that table. */
  function abandonFor(table: Table) {
    session.table = table;
    enter({ kind: 'abandon' });
  }

  async function carryOut(action: Action) {
    switch (action.kind) {
      case 'move': {
        const refused = refusal(now, action.move);
        return refused ? ui.note(refused) : enter(makeStep(now, action.move, deal));
      }
      case 'finish':
        pace = 0;
        return;
      case 'hint':
        ui.note(await ui.work(view.hint(now)));
        return markHint();
      case 'new-game':
        if (await mayStartAfresh(ui, now)) abandonFor(tableAfter(now));
        return;
      case 'players':
        return askAboutPlayers();
      // These are for somebody who is watching.
      case 'pause':
      case 'step-forward':
      case 'step-back':
      case 'main-menu':
    }
  }

  ui.open({ snapshot: now, view });
  while (canGoOn(now) || moment) {
    // Finish takes the pauses away only until a person is to move.
    if (!moment && !isComputersTurn(now)) pace = session.options.pace;
    const hint = await hintFor(ui, { snapshot: now, view }, session.options);
    if (hint && !moment) markHint();
    const action = await nextAction(ui, { ...sceneOf(), hint }, pace);
    moment = false;
    if (isOver(now)) break;
    if (action) await carryOut(action);
  }
  if (isOver(now)) await ui.finish({ snapshot: now, view }, isAnimated(session.options));
  else if (!now.isAbandoned) throw new Failure(stepLimitReached());
  return now;
}
