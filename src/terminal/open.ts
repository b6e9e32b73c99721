import { look } from '../render/look.js';
import type { Front } from './front.js';

/** Lends `use` the front end that suits the terminal, and puts the terminal back afterwards. */
export async function withFront(use: (front: Front) => Promise<void>): Promise<void> {
  const hasBoard = process.stdin.isTTY && process.stdout.isTTY && !look.plain;
  const front = hasBoard
    ? (await import('./board.js')).openBoard()
    : (await import('./lines.js')).openLines();
  try {
    await use(front);
  } finally {
    front.close();
  }
}
