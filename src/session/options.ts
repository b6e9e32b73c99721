// Options say how a game is shown, and are no part of its rules or its record. A line in
// `optionLines` is all that it takes to show one in setup, add it to `Options` and remember it.
import * as v from 'valibot';
import { limits, type Table } from '../engine/index.js';

export const defaultPace = 1.2;

export const isAnimated = ({ animation, pace }: { animation?: boolean; pace: number }): boolean =>
  Boolean(animation) && pace > 0;

interface OptionLine<Fields> {
  readonly label: string;
  /** The fields that the line sets. A flag with the same name as a field overrides it. */
  readonly fields: v.GenericSchema<unknown, Fields>;
  /** If there are only two, Enter switches from one to the other without a menu. */
  readonly offeredValues: readonly {
    label: string;
    description?: string;
    value: NoInfer<Fields>;
  }[];
  /** Gives the label of the offered value that this is, or other words if it is none of them. */
  describe(value: NoInfer<Fields>): string;
}

const optionLine = <Fields>(line: OptionLine<Fields>) => line;

const speeds = [
  { label: 'Slow', pace: 2, description: 'Two seconds for each move of the computer' },
  { label: 'Normal', pace: defaultPace },
  { label: 'Still', pace: defaultPace, animation: false, description: 'Normal, with no animation' },
  { label: 'Fast', pace: 0.5 },
  { label: 'Instant', pace: 0, description: 'No pauses, and no animation' },
].map(({ pace, animation = true, ...offer }) => ({ ...offer, value: { pace, animation } }));

export const optionLines = [
  optionLine({
    label: 'Hints',
    fields: v.object({ hints: v.optional(v.boolean()) }),
    offeredValues: [
      { label: 'Off', value: { hints: false } },
      { label: 'On', value: { hints: true } },
    ],
    describe: ({ hints }) => (hints ? 'On' : 'Off'),
  }),
  optionLine({
    label: 'Speed',
    fields: v.object({
      /** The seconds before a computer's move. */
      pace: v.pipe(v.number(), v.minValue(0), v.maxValue(limits.pace)),
      animation: v.optional(v.boolean()),
    }),
    offeredValues: speeds,
    describe: (speed) =>
      speeds.find(
        ({ value }) => value.pace === speed.pace && isAnimated(value) === isAnimated(speed),
      )?.label ?? `${speed.pace} seconds for each move of the computer`,
  }),
];

/** Parsing an object with this keeps the options in it, and drops everything else. */
export const optionsSchema = v.intersect(optionLines.map(({ fields }) => fields));

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

/** All that setup decides. */
export interface TableAndOptions {
  readonly table: Table;
  readonly options: Options;
}
