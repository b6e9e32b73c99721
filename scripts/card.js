// Prints the manual's picture of a card in Statistics. docs/design.md has the command that runs this.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { statisticsPages } from '../src/cli/menu/statistics-pages.ts';
import { gatherStatistics } from '../src/cli/stats/statistics.ts';
import {
  advance,
  beginGame,
  diceSource,
  isOver,
  makeStep,
  newMember,
  settingsFor,
} from '../src/engine/index.ts';
import { doubles } from '../src/games/doubles/index.ts';
import { pig } from '../src/games/pig/index.ts';
import { Home } from '../src/storage/home.ts';
import { makeLines } from '../src/storage/record.ts';
import { captureFilm } from '../src/terminal/film/capture.ts';
import { makeSvg } from '../src/terminal/film/svg.ts';

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Ada's opponent in each game, the oldest first. */
const opponents = [
  ...Array(6).fill([doubles, newMember('Grace', null)]),
  ...Array(3).fill([pig, newMember('Computer', 'hold:10')]),
  ...Array(6).fill([pig, newMember('Computer', 'classic')]),
];

function play([game, opponent], number) {
  const [settings, seed] = [settingsFor(game, {}), `card-${number}`];
  const members = [newMember('Ada', null), opponent];
  const startedAt = new Date(1000 * number).toISOString();
  const [standsEarly, throwDice] = [
    game === pig ? 'hold:12' : game.opponents[0].name,
    diceSource(seed, []),
  ];
  const players = members.map(({ strategy }) =>
    finish(game.computer(strategy ?? standsEarly, settings)),
  );
  let now = beginGame({
    game,
    settings,
    members,
    first: 0,
    firstInSeries: 0,
    seed,
    dice: [],
    startedAt,
  });
  while (!isOver(now))
    now = advance(now, makeStep(now, players[game.rules.turn(now.state)](now.state), throwDice));
  return now;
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
