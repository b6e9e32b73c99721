import { setImmediate } from 'node:timers/promises';
import type { Work } from '../../common/index.js';
import type { Scene } from '../../session/scene.js';
import type { ProgressNews, Sentence } from '../../view/index.js';
import type { Clock } from '../io/clock.js';
import { type Drawing, messagesAlone, type Screen } from '../io/screen.js';
import { Animator } from './animator.js';
import { drawBoard } from './game-board.js';
import { drawGameOver } from './game-over-board.js';
import { drawLogin } from './login-board.js';
import { celebrationTime, motionLength, timeToLand } from './motion.js';

/** Holds the game on the screen: its scene, any animation, and any note in place of the news. */
export class GameDisplay {
  scene?: Scene;
  readonly animator: Animator;
  /** The scene before the step that is in motion. */
  private before?: Scene;
  private note?: Sentence;
  private showsGameOver = false;

  constructor(
    private readonly screen: Screen,
    clock: Clock,
  ) {
    this.animator = new Animator(clock, () => screen.refresh());
  }

  readonly draw: Drawing = (size, messages) => {
    const { scene, before, note } = this;
    const { time } = this.animator;
    if (!scene) return messagesAlone(size, messages);
    if (scene.login) {
      const { lines, tiles } = scene.login;
      const introduction = 'Three characters of the password open the table.';
      return drawLogin({ ...scene.snapshot.setup, introduction, tiles }, size, [lines[0]!]);
    }
    const notes = note ? [note] : [];
    if (this.showsGameOver)
      return drawGameOver(scene, size, { time, messages: [...messages, ...notes] });
    const motion = before && time !== undefined ? { before, time } : undefined;
    return drawBoard(scene, size, { messages, notes, motion });
  };

  show(scene: Scene | undefined): void {
    this.scene = scene;
    this.showsGameOver = false;
    this.screen.setBoard(this.draw);
  }

  get hasNote(): boolean {
    return this.note !== undefined;
  }

  /** Replaces any note. With no text, the news comes back. */
  setNote(text?: Sentence): void {
    this.note = text;
    this.screen.refresh();
  }

  /** Starts the animation of the scene's last step. */
  showStep(scene: Scene, speed: number): void {
    this.animator.start(motionLength(scene), speed);
    this.before = this.scene;
    this.note = undefined;
    // The old hint stays until the new one has been worked out, so that its rows do not jump.
    this.show({ ...scene, hint: this.scene?.hint });
  }

  showGameOver(scene: Scene, isAnimated: boolean): void {
    const { firstWin } = scene;
    // The stars twinkle for longer after a first win, and longest for a champion.
    const rounds = !firstWin ? 1 : firstWin.next ? 2 : 5;
    this.animator.start(rounds * celebrationTime, isAnimated ? 1 : Infinity);
    this.show(scene);
    this.showsGameOver = true;
  }

  /** Runs the search between keys and frames, and gives it up if the game leaves the screen. */
  async addProgress(search: Work<ProgressNews[]>): Promise<void> {
    const game = this.scene?.snapshot;
    while (this.scene && this.scene.snapshot === game) {
      const next = search.next();
      if (next.done) {
        this.scene = { ...this.scene, progress: next.value };
        return this.screen.refresh();
      }
      await setImmediate();
    }
  }

  /** Until the dice have landed, nothing on the screen may give away what they will show. */
  whenLanded(action: () => void): void {
    this.animator.at(this.scene ? timeToLand(this.scene.snapshot) : 0, action);
  }
}
