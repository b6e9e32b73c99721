// The one loop, for play, resume, demo and replay. It keeps the course of the game, a snapshot for
// each entry, and a place in it. In play that place is the end, and each move adds a snapshot.
// When watching, the course is there from the start, and the place moves along it.
import {
  advance,
  canGoOn,
  courseOf,
  dealer,
  type Entry,
  facesOf,
  hasStakes,
  isComputersTurn,
  isOver,
  makeStep,
  refusal,
  type Snapshot,
  thrownIn,
  turn,
} from '../engine/index.js';
import { type Comforts, isAnimated } from './comforts.js';
import { type Action, Back, type Front, newsOf, type Scene } from './front.js';
import { confirmNewGame } from './menus.js';
import type { Save } from './session.js';

export interface Playing {
  /** Hears of each snapshot before anybody else does. */
  readonly save: Save;
  /** The entries that a visit to the Players menu comes to. */
  readonly changePlayers: (now: Snapshot) => Promise<Entry[]>;
}

export interface LoopOptions extends Comforts {
  /** Esc leaves a game that is watched. */
  readonly canLeave?: boolean;
  /** Left out to watch the game from its start. */
  readonly playing?: Playing;
  /** Lines to show before a game that is watched. */
  readonly opening?: readonly string[];
}

/** Gives the scene in which the game came to rest. */
export async function runGame(
  front: Front,
  latest: Snapshot,
  options: LoopOptions,
): Promise<Scene> {
  const { playing, opening = [] } = options;
  const { game, settings, seed, dice } = latest.setup;
  const view = await game.loadView();
  const deal = dealer(seed, dice);
  deal(facesOf(latest).length);

  const course = courseOf(latest);
  // The opening lines have the places below 0.
  const start = playing ? course.length - 1 : 0;
  let at = start - opening.length;
  let told = at - 1;
  let [moment, hurry, paused] = [false, false, false];

  const now = () => course[Math.max(0, at)]!;
  const isAtEnd = () => at === course.length - 1;
  const hint = () => (isOver(now()) || !view.hint ? undefined : front.work(view.hint(now())));
  const moverIsPerson = () => now().players[now().last?.seat ?? -1]?.strategy === null;

  /** Where the next step comes by itself, this one must land within the pause. */
  function speed() {
    if (hurry || !isAnimated(options)) return Infinity;
    return playing && !isComputersTurn(now()) ? 1 : Math.max(1, 1 / options.pace);
  }

  function goTo(place: number) {
    at = place;
    const scene = { snapshot: now(), view };
    const entry = at > start ? now().entry : undefined;
    const isStep = entry !== undefined && 'move' in entry;
    moment = isStep && newsOf(scene)?.moment !== undefined;
    if (at <= told) return;
    told = at;
    if (at < 0) front.say(opening.at(at)!);
    else if (at === start) front.open(scene);
    else if (isStep) front.tell({ ...scene, moment }, speed());
    else if (!playing && entry && 'name' in entry)
      front.say(`Player ${entry.seat + 1} is now called ${entry.name}.`);
  }

  function enter(entry: Entry) {
    course.push(advance(now(), entry));
    playing?.save(course.at(-1)!);
    goTo(at + 1);
  }

  async function nextAction(): Promise<Action | undefined> {
    const snapshot = now();
    const scene = { snapshot, view, moment, hint: options.hints ? await hint() : undefined };
    const pace = paused ? Infinity : hurry ? 0 : options.pace;
    if (!playing)
      return front.wait(
        { ...scene, watching: { paused, opening: at < 0, canLeave: options.canLeave } },
        moment ? 1.5 * pace : pace,
      );
    const strategy = snapshot.players[turn(snapshot) ?? -1]?.strategy ?? null;
    // Two dice take longer to land, and leave less of the pause for their moment.
    const isLongMoment = moment && thrownIn(snapshot).length > 1;
    moment = false;
    if (strategy === null) {
      if (scene.moment)
        return front.wait(scene, isLongMoment || moverIsPerson() ? pace : 0.75 * pace);
      hurry = false;
      return front.askMove(scene);
    }
    const computer = await front.work(game.computer(strategy, settings));
    return (
      (await front.wait(scene, isLongMoment ? 1.25 * pace : pace)) ?? {
        name: computer(snapshot.state),
      }
    );
  }

  async function play(action: Action, { changePlayers }: Playing) {
    if (typeof action === 'object') {
      const refused = refusal(now(), action.name);
      if (refused) front.note(refused);
      else enter(makeStep(now(), action.name, deal));
    } else if (action === 'hint') front.note((await hint()) ?? '');
    else if (action === 'players') (await changePlayers(now())).forEach(enter);
    else if (
      action === 'new' &&
      (!front.singleKeys || !hasStakes(now()) || (await confirmNewGame(front)))
    )
      enter({ left: true });
  }

  function watch(action: Action | undefined) {
    if (action === 'escape' && options.canLeave) throw new Back();
    if (action === 'pause') paused = !paused;
    if (action === 'forward' || action === 'back') paused = true;
    if (action === 'back' && at > 0) goTo(at - 1);
    if (action !== undefined && action !== 'forward') return;
    if (!isAtEnd()) goTo(at + 1);
    else if (!paused) moment = false;
  }

  goTo(at);
  while (moment || paused || (playing ? canGoOn(now()) : !isAtEnd())) {
    const action = await nextAction();
    if (action === 'finish') [paused, hurry] = [false, true];
    else if (!playing) watch(action);
    else if (action && !isOver(now())) await play(action, playing);
  }
  return { snapshot: now(), view, wasWatched: !playing };
}

/** Shows a game from its start to where it came to rest, and leaves it there. */
export async function watchGame(
  front: Front,
  game: Snapshot,
  options: LoopOptions,
  beforeResult?: () => Promise<void>,
): Promise<void> {
  try {
    const end = await runGame(front, game, options);
    await beforeResult?.();
    await front.finish(end, isAnimated(options));
  } catch (error) {
    if (!(error instanceof Back)) throw error;
  }
  await front.putAway();
}
