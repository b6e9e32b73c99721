// Checks what callers pass in, since JavaScript does not hold them to the types.
import * as v from 'valibot';
import { BadValue, parseWhole } from '../common/index.js';
import { limits, settingsFor } from '../engine/index.js';
import { pig } from '../games/pig/index.js';
import type { PigSettings, Position, PositionPoints } from '../games/pig/rules.js';
import { parseGoal, parseVariant } from '../games/pig/settings.js';
import type { Strategy } from '../games/pig/strategies.js';
import { checkFields } from '../storage/json.js';

/** Throws a BadValue that names the argument, or the field of it that is wrong. */
function checkArgument<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  value: unknown,
) {
  const result = v.safeParse(schema, value);
  // Checking it again as a field of an object throws an error that has the argument's name.
  if (!result.success) checkFields(v.object({ [name]: schema }), { [name]: value });
  return result.output as v.InferOutput<Schema>;
}

export const checkText = (name: string, value: unknown): string =>
  checkArgument(name, v.string(), value);

/** Under jest a Buffer is no instance of Uint8Array, so this goes by the name of the type. */
const bytes = v.custom<Uint8Array>(
  (value) => Object.prototype.toString.call(value) === '[object Uint8Array]',
);

export function checkRecord(value: unknown): Uint8Array {
  const record = checkArgument('record', v.union([v.string(), bytes]), value);
  return typeof record === 'string' ? new TextEncoder().encode(record) : record;
}

/** The other fields are checked later, as those of a record's header. */
const options = v.looseObject({
  seed: v.string(),
  players: v.optional(v.array(v.string()), ['Player 1', 'Player 2']),
});

export const checkOptions = (value: unknown) => checkArgument('options', options, value);

const gameFields = v.looseObject({ record: v.string() });

export const checkGame = (value: unknown) => checkArgument('game', gameFields, value);

/** A number may come as text, from a form or a command line. */
const number = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform((value) => `${value}`),
);
const rules = v.object({ goal: v.optional(number), variant: v.optional(v.string()) });
const position = v.object({
  ...rules.entries,
  turnTotal: number,
  score: v.optional(number),
  opponentScore: v.optional(number),
  rolls: v.optional(number),
});

const likeAGame = v.object({ scores: v.array(v.unknown()), rules: v.object({}) });
/** A strategy file is warned if it reads a field that a position lacks, so `in` comes first. */
const isLikeAGame = (value: unknown) => 'scores' in Object(value) && v.is(likeAGame, value);

/**
 * Refuses a game or a list. Neither has any of the expected fields, so it would silently be taken
 * for the defaults.
 */
function refuseGameOrList(name: string, value: unknown, instead: string): void {
  if (Array.isArray(value)) throw new BadValue(`"${name}" cannot be a list.`);
  if (isLikeAGame(value)) throw new BadValue(`"${name}" cannot be a game. Pass ${instead}.`);
}

/** The rules that are given, and `defaults` or those of the plain game for the rest. */
export const settingsOf = (
  { goal, variant }: v.InferOutput<typeof rules>,
  defaults?: PigSettings,
): PigSettings =>
  settingsFor(pig, {
    goal: goal === undefined ? defaults?.goal : parseGoal(goal),
    variant: variant === undefined ? defaults?.variant : parseVariant(variant),
  });

export function checkRules(value: unknown): PigSettings {
  refuseGameOrList('rules', value, 'game.rules');
  return settingsOf(checkArgument('rules', rules, value));
}

type GivenPosition = v.InferOutput<typeof position>;

/** Checks the fields' types. Which of them are needed, and their limits, depend on the use. */
export function checkPosition(value: unknown): GivenPosition {
  refuseGameOrList('position', value, 'positionOf(game)');
  return checkArgument('position', position, value);
}

/** No hand can be larger than this, since Big Pig's best throw is worth 25. */
const mostInHand = 25 * limits.steps;

/** A field that is left out is an error, unless `defaults` has it. */
export function checkPoints(
  given: GivenPosition,
  goal: number,
  defaults: Partial<PositionPoints> = {},
): PositionPoints {
  const whole = (field: keyof PositionPoints, most: number) =>
    parseWhole(`${given[field] ?? defaults[field]}`, `"position.${field}"`, 0, most);
  return {
    score: whole('score', goal - 1),
    opponentScore: whole('opponentScore', goal - 1),
    turnTotal: whole('turnTotal', mostInHand),
  };
}

/**
 * Makes a whole position. The scores may be left out for a strategy that ignores its opponent, and
 * `rolls` for any that does not count them.
 */
export function positionFor(
  strategy: Strategy,
  given: GivenPosition,
  settings: PigSettings,
): Position {
  const defaults = strategy.ignoresOpponent ? { score: 0, opponentScore: 0 } : {};
  // The empty text is refused below, which makes `rolls` required.
  const { rolls = strategy.countsRolls ? '' : '0' } = given;
  return {
    ...settings,
    ...checkPoints(given, settings.goal, defaults),
    rolls: parseWhole(rolls, '"position.rolls"', 0, limits.steps),
  };
}
