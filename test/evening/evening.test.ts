// Lives whole evenings through the real menus, and checks the program against a notebook of what
// was seen. For a longer search: EVENINGS=1000 npx jest test/evening
import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { loadInquirer } from '../../src/terminal/prompts/ask.js';
import { disk } from '../helpers/disk.js';
import { sandbox } from '../helpers/program.js';
import { key } from '../helpers/screen.js';
import { noteAppearance } from '../helpers/system.js';
import { Family } from './family.js';

const evenings = Number(process.env.EVENINGS ?? 30);
const choices = fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { maxLength: 60, size: 'max' });

afterEach(noteAppearance());

async function liveEvening(name, choices) {
  disk.fault = undefined;
  rmSync(sandbox.home, { recursive: true, force: true });
  const family = new Family(name);
  const { computer, steps } = family;
  try {
    await family.live(choices);
  } catch (error) {
    const list = steps.map((step, index) => `${index + 1}. ${step}`);
    throw new Error([...list, '', error.message, '', computer.screen].join('\n'));
  } finally {
    if (computer.isRunning) await computer.press(key.ctrlD);
    jest.clearAllMocks();
  }
}

test(
  'through any evening the dice are fresh, nothing is lost, and what is said is true',
  async () => {
    await loadInquirer();
    // When an evening fails, fast-check leaves out every choice that the failure does not need.
    await fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), choices, liveEvening), {
      seed: 37,
      numRuns: evenings,
      unbiased: true,
      includeErrorInReport: true,
    });
  },
  20_000 * evenings,
);
