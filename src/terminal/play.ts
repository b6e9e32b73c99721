// The one loop that plays every game, on the board and in lines.
import { dealer } from '../core/dice.js';
import { Failure } from '../core/errors.js';
import {
  advance,
  canGoOn,
  type Entry,
  facesOf,
  type GameRecord,
  isOver,
  makeStep,
  type Play,
  playOut,
  refusal,
  stepLimitReached,
  turn,
} from '../core/play.js';
import { type Seating, seatPlayers, seats } from '../core/players.js';
import type { Action } from './actions.js';
import type { Front } from './front.js';
import { confirmNewGame, playersMenu } from './menus.js';
import { newsOf } from './news.js';

export interface PlayOptions {
  readonly pace: number;
  readonly hints: boolean;
  /** Hears of each entry before anybody else does. */
  save(entry: Entry, play: Play): void;
}

export interface Outcome {
  /** Finished, or left for a new game. */
  readonly play: Play;
  readonly record: GameRecord;
  readonly seating: Seating;
}

export async function playGame(
  front: Front,
  start: GameRecord,
  seated: Seating,
  options: PlayOptions,
): Promise<Outcome> {
  const { setup } = start;
  const { game } = setup;
  const entries = [...start.entries];
  const deal = dealer(setup.seed, setup.dice);
  deal(facesOf(entries).length);
  let play = playOut(start);
  let seating = seated;
  let moment = false;
  let hurry = false;

  function enter(entry: Entry) {
    play = advance(play, entry);
    entries.push(entry);
    options.save(entry, play);
  }

  const hint = () =>
    isOver(play) || !game.hint ? undefined : front.work(game.hint(play.state, play.players));

  async function nextAction(): Promise<Action | undefined> {
    const seat = turn(play);
    const strategy = seat === null ? null : play.players[seat].strategy;
    const scene = { play, hint: options.hints ? await hint() : undefined };
    const pace = hurry ? 0 : options.pace;
    if (moment) {
      moment = false;
      // The computer's own pause follows, and the dice stay in view through it.
      return front.wait({ ...scene, moment: true }, strategy === null ? pace : pace / 2);
    }
    if (strategy === null) {
      hurry = false;
      return front.ask(scene);
    }
    const computer = await front.work(game.strategy(strategy, setup.settings));
    return (await front.wait(scene, pace)) ?? { move: computer.choose(play.state) };
  }

  function move(name: string) {
    const refused = refusal(play, name);
    if (refused) return front.note(refused);
    enter(makeStep(setup, turn(play) ?? 0, name, deal));
    front.tell(play);
    moment = newsOf(play)?.moment !== undefined;
  }

  async function changePlayers() {
    const before = seating;
    seating = await playersMenu(front, seating, play.steps > 0);
    if (seating.people !== before.people) return enter({ left: true });
    for (const seat of seats) {
      const { name } = seatPlayers(seating)[seat];
      if (name !== play.players[seat].name) enter({ seat, name });
    }
  }

  front.open(play);
  while (canGoOn(play) || moment) {
    const action = await nextAction();
    if (typeof action === 'object') move(action.move);
    else if (isOver(play)) break;
    else if (action === 'finish') hurry = true;
    else if (action === 'hint') front.note((await hint()) ?? '');
    else if (action === 'players') await changePlayers();
    else if (action === 'new') {
      if (!front.singleKeys || play.steps === 0 || (await confirmNewGame(front)))
        enter({ left: true });
    }
  }
  if (isOver(play)) front.finish(play);
  else if (!play.left) throw new Failure(stepLimitReached);
  return { play, record: { ...start, entries }, seating };
}
