// Prints the manual's picture of a card in Statistics. docs/design.md has the command that runs this.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { statisticsPages } from '../src/cli/menu/statistics-pages.ts';
import { gatherStatistics } from '../src/progress/statistics.ts';
import { doubles } from '../src/games/doubles/index.ts';
import { pig } from '../src/games/pig/index.ts';
import { findDemo } from '../src/session/find-demo.ts';
import { Home } from '../src/storage/home.ts';
import { makeLines } from '../src/storage/record.ts';
import { captureFilm } from '../src/terminal/film/capture.ts';
import { makeSvg } from '../src/terminal/film/svg.ts';
import { finish, setupOf } from '../test/helpers/games.ts';

/** Ada's opponent in each game, the oldest first. */
const opponents = [
  ...Array(6).fill([doubles, { name: 'Grace', strategy: null }]),
  ...Array(3).fill([pig, { name: 'Computer', strategy: 'hold:10' }]),
  ...Array(6).fill([pig, { name: 'Computer', strategy: 'classic' }]),
];

function play([game, opponent], number) {
  const players = [{ name: 'Ada', strategy: null }, opponent];
  const startedAt = new Date(1000 * number).toISOString();
  const setup = { ...setupOf(game, { seed: `card-${number}`, players }), startedAt };
  // Ada stands early in Pig, so that her card has some advice to give.
  const ada = game === pig ? finish(pig.computer('hold:12', setup.settings)) : undefined;
  return finish(findDemo(setup, undefined, [ada]));
}

const home = new Home({ ROLLSTAND_HOME: mkdtempSync(join(tmpdir(), 'rollstand-card-')) });
opponents
  .map(play)
  .forEach((game, number) => writeFileSync(home.pathOf(`game${number}`), makeLines(game).join('')));
const pages = statisticsPages(finish(gatherStatistics(home, console.error)));
rmSync(home.path, { recursive: true });

// The film ends as soon as the page is open, so it has one frame.
captureFilm(async (ui) => void ui.showPages(pages), {}).then((film) =>
  finish(makeSvg(film, "Ada's card in Statistics", (text) => process.stdout.write(text))),
);
