import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeLines } from '../../src/storage/record.js';
import { sandbox } from './program.js';

/**
 * Saves the games, the oldest first. They are saved without their given dice, as if a seed had thrown
 * those, unless `keepsDice` is set. Each is a snapshot, or `{ game, seed, startedAt, keepsDice }`.
 */
export function saveHistory(games) {
  mkdirSync(sandbox.home, { recursive: true });
  games.forEach((each, index) => {
    const {
      game = each,
      seed = `seed-${index}`,
      startedAt = new Date(1000 * index).toISOString(),
      keepsDice,
    } = each;
    const dice = keepsDice ? game.setup.dice : [];
    const path = join(sandbox.home, `g${index}.jsonl`);
    writeFileSync(path, makeLines(game, { ...game.setup, seed, startedAt, dice }).join(''));
    utimesSync(path, 1000 + index, 1000 + index);
  });
}
