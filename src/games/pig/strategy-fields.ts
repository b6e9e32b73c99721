// The object that a strategy file is given, and what to say if it reads a field that is not there.
import { closestMatch } from 'leven';
import type { Position, Variant } from './rules.js';

export const fields: readonly (keyof Position)[] = [
  'score',
  'opponentScore',
  'turnTotal',
  'goal',
  'rolls',
  'variant',
];

/** A missing field is first matched by meaning, since spelling would take "points" for "rolls". */
const meanings: readonly [RegExp, keyof Position][] = [
  [/opp|other|rival|enemy|against|their/i, 'opponentScore'],
  [/roll|throw/i, 'rolls'],
  [/turn|hand|round|pot/i, 'turnTotal'],
  [/target|goal|win/i, 'goal'],
  [/score|point|bank|total/i, 'score'],
];

export function describeMissing(name: string): string {
  const nearest = meanings.find(([words]) => words.test(name))?.[1] ?? closestMatch(name, fields);
  return `It reads the field ${name}, which does not exist. The nearest that does is ${nearest}.`;
}

/** JSON.stringify, await and console.log look for these in any object. */
const readByNode = ['toJSON', 'then', '0'];

/** Gives a function that copies a position. A copy reports each field that is read and missing. */
export function positionCopier(onMissing: (name: string) => void) {
  class Copy implements Position {
    constructor(
      readonly score: number,
      readonly opponentScore: number,
      readonly turnTotal: number,
      readonly goal: number,
      readonly rolls: number,
      readonly variant: Variant,
    ) {}

    /** This makes console.log show a copy as a plain object. */
    [Symbol.for('nodejs.util.inspect.custom')]() {
      return { ...this };
    }
  }
  // Only a field that the copy lacks is looked for in its prototype, so the others stay quick.
  const missingFieldHandler: ProxyHandler<object> = {
    get(plainObject, name, copy): unknown {
      if (typeof name === 'string' && !(name in plainObject) && !readByNode.includes(name))
        onMissing(name);
      return Reflect.get(plainObject, name, copy);
    },
  };
  Object.setPrototypeOf(Copy.prototype, new Proxy({}, missingFieldHandler));
  // A plan that ignores rolls leaves them at 0, but a file is asked only after at least one.
  return ({ score, opponentScore, turnTotal, goal, rolls, variant }: Position): Position =>
    new Copy(score, opponentScore, turnTotal, goal, Math.max(1, rolls), variant);
}
