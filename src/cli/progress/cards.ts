// Puts what is known about each person into the words of their card.
import { sum } from '../../common/index.js';
import { describeLadder, rungsOf } from '../../games/pig/ladder.js';
import { adviceAfter, levelTrackOf } from '../../games/pig/ui/rating.js';
import type { Figures } from '../../progress/figures.js';
import type { Person, Statistics } from '../../progress/statistics.js';
import type { Figure, PersonCard } from '../../render/index.js';
import type { Achieved } from '../../view/index.js';

function describeCount(count: number): string {
  if (count === 0) return 'not yet';
  return count === 1 ? 'once' : `${count} times`;
}

const figureOf = ({ label, variant, kind, value }: Achieved): Figure => ({
  label: variant ? `${label}, ${variant}` : label,
  value: kind === 'count' ? describeCount(value) : `${value}`,
});

const unlessZero = (label: string, count: number) =>
  count > 0 ? [{ label, value: `${count}` }] : [];

function describeFigures(figures: Figures): Figure[] {
  const { won, played, cups, longestRun, achieved, leftUnfinished } = figures;
  const results = [
    { label: 'Won', value: `${won} of ${played}` },
    ...unlessZero('Cups', cups),
    { label: 'Wins in a row', value: `${longestRun}` },
  ];
  return [
    ...(played > 0 ? results : [{ label: 'Finished', value: 'not yet' }]),
    ...achieved.map(figureOf),
    ...unlessZero('Left unfinished', leftUnfinished),
  ];
}

export const peopleWithCards = ({ people }: Statistics): Person[] =>
  people.filter(({ games }) => games.length > 0);

export function cardOf({ name, games, pig }: Person): PersonCard {
  const all = games.map(({ figures }) => figures);
  const bests = all.flatMap(({ achieved }) => achieved).filter(({ kind }) => kind === 'best');
  const isOnLadder = pig?.ladder.some(({ played }) => played > 0);
  return {
    name,
    ladder:
      pig && isOnLadder
        ? { rungs: rungsOf(pig.ladder), words: describeLadder(pig.ladder) }
        : undefined,
    level: pig && levelTrackOf(pig.ratings),
    advice: pig && adviceAfter(pig.ratings),
    games: games.map(({ game, figures }) => ({
      title: game.title,
      figures: describeFigures(figures),
    })),
    trophies: {
      cups: sum(all.map(({ cups }) => cups)),
      // The bests of the plain games come first, since the felt may not have room for all.
      bests: bests.toSorted((a, b) => (a.variant ? 1 : 0) - (b.variant ? 1 : 0)).map(figureOf),
      wins: sum(all.map(({ won }) => won)),
    },
  };
}
