import { counted } from '../../common/index.js';
import { cutToFit, fitList, runsOf, spaces, type Styled, width } from '../../render/index.js';
import type { Scene } from '../../session/scene.js';
import { namedTally } from '../../view/index.js';

/** Draws the first of the headings that fits, with the seed at the right. */
export function drawTitle(headings: readonly string[], seed: string, columns: number): Styled {
  const seedLabel = cutToFit(`Seed: ${seed}`, Math.max(18, Math.floor(columns / 2)));
  const room = columns - width(seedLabel) - 2;
  const heading = cutToFit(headings.find((each) => width(each) <= room) ?? headings.at(-1)!, room);
  return [
    { text: heading, bold: true },
    { text: spaces(room + 2 - width(heading)) },
    { text: seedLabel, faint: true },
  ];
}

function drawTally({ snapshot }: Scene, columns: number): Styled[] {
  const { series, wins } = snapshot.setup;
  if (!series) return [];
  const label = wins && columns > 50 ? `Series to ${counted(wins, 'win')}: ` : 'Wins: ';
  return fitList(namedTally(snapshot), columns - label.length, 4).map((line, row) => [
    { text: row === 0 ? label : spaces(label.length), faint: true },
    ...runsOf(line),
  ]);
}

/** Draws the title, and in a series the wins so far. */
export function drawTitleAndTally(scene: Scene, columns: number): Styled[] {
  const { snapshot, view } = scene;
  const { game, settings, seed } = snapshot.setup;
  const heading = view.heading(settings, snapshot.state);
  const headings = scene.isUnsaved
    ? [
        `${heading}. This game is not being saved.`,
        `${heading}, not being saved`,
        'Not being saved',
        'Not saved',
      ]
    : [heading, game.title];
  return [drawTitle(headings, seed, columns), ...drawTally(scene, columns)];
}
