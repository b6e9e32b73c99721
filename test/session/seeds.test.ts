import { answers, json, run } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

const seedsIn = (text) => text.match(/(?<=^Seed: ).*/gm);

test('without --seed, a new game after a resume does not repeat a later game', async () => {
  const first = seedsIn((await run('pig', answers('r new exit'))).stdout);
  const [{ id }] = await json('history');
  const [resumed, next] = seedsIn((await run(['resume', id], answers('new exit'))).stdout);
  expect(resumed).toBe(first[0]);
  expect(new Set([...first, next]).size).toBe(3);
});

test('with --seed, Resume does not wind the count back', async () => {
  const terminal = openWindow('pig -y --seed demo');
  await terminal.waitFor(askedToRoll());
  await terminal.answer('r', 'Stand, bank 5');
  for (const seed of ['demo-2', 'demo-3']) {
    await terminal.answer(key.escape, 'Resume Pig');
    await terminal.follow(['Pig', 'Start'], new RegExp(`Seed: ${seed}$`, 'm'));
    await terminal.answer(key.escape, 'Resume Pig');
    await terminal.pick('Resume Pig', 'Stand, bank 5');
  }
});
