// What the end of a game can tell a person about their progress.
import { counted, listed } from '../common/index.js';
import type { TitledOpponent } from '../engine/index.js';
import type { Achieved } from './achievement.js';

/** A person's first win over a computer on the ladder. There is no `next` after the strongest. */
export interface FirstWin {
  readonly name: string;
  readonly beaten: TitledOpponent;
  readonly next?: TitledOpponent;
}

export interface NewBest extends Achieved {
  readonly kind: 'best';
  readonly name: string;
  readonly before: number;
}

export type ProgressNews =
  | NewBest
  | {
      readonly kind: 'level';
      readonly name: string;
      readonly level: string;
      readonly isFirst: boolean;
    }
  | { readonly kind: 'no-level-yet'; readonly name: string; readonly gamesLeft: number };

export function describeFirstWin(firstWin?: FirstWin): string[] {
  if (!firstWin) return [];
  const { name, beaten, next } = firstWin;
  return [
    next
      ? `${name} beats ${beaten.title} for the first time! ${next.title} is next.`
      : `${name} beats ${beaten.title}, and is the Champion!`,
  ];
}

/** Gives a sentence for each new best and each new level. */
export const describeGains = (news: readonly ProgressNews[] = []): string[] =>
  news.flatMap((item) => {
    switch (item.kind) {
      case 'best': {
        const { name, label, variant, value, before } = item;
        const what = `${label.toLowerCase()}${variant ? ` in ${variant}` : ''}`;
        return `A new best! ${name}'s ${what} is now ${value}, up from ${before}.`;
      }
      case 'level':
        return item.isFirst
          ? `${item.name} has a first level: ${item.level}!`
          : `${item.name} goes up a level, to ${item.level}!`;
      case 'no-level-yet':
        return [];
    }
  });

/** People who have equally many games left share a sentence. */
export function describeGamesToLevel(news: readonly ProgressNews[] = []): string[] {
  const withoutLevel = news.filter((item) => item.kind === 'no-level-yet');
  return [...new Set(withoutLevel.map(({ gamesLeft }) => gamesLeft))].map((left) => {
    const names = withoutLevel
      .filter(({ gamesLeft }) => gamesLeft === left)
      .map(({ name }) => name);
    return `${listed(names, 'and')} will get a level after ${counted(left, 'more game')}.`;
  });
}
