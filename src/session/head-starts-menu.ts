// Setup's line of head starts.
import { parseWhole } from '../common/index.js';
import {
  hasHeadStarts,
  playersAt,
  startScoresOf,
  type Table,
  withoutHeadStarts,
  withStartScores,
} from '../engine/index.js';
import { perSeat, type Sentence, withCommas } from '../view/index.js';
import { type Choice, type Ui, unlessBack } from './ui.js';

/** A table with new head starts, and a sentence about them if they were worked out to be fair. */
export interface FairTable {
  readonly table: Table;
  readonly words?: string;
}

export type MakeFair = () => Promise<FairTable>;

export function describeHeadStarts(table: Table): Sentence {
  const players = playersAt(table);
  const scores = startScoresOf(players);
  const given = perSeat(players, scores).filter((_, seat) => scores[seat]);
  return given.length > 0 ? withCommas(given) : 'None';
}

async function askByHand(ui: Ui, table: Table, goal: number): Promise<Table> {
  const scores = startScoresOf(table.members);
  const parse = (text: string) => `${parseWhole(text, 'A head start', 0, goal - 1)}`;
  let initial = 0;
  for (;;) {
    const seats = table.members.map(({ name }, seat) => ({
      label: name,
      seat,
      description: `starts on ${scores[seat]}`,
      value: seat,
    }));
    const choices = [...seats, { label: 'Done', value: undefined }];
    const menu = {
      question: 'Who gets a head start?',
      choices,
      initial,
      hasBackItem: true,
      escapeLabel: 'Done',
    };
    const seat = await unlessBack(ui.choose(menu));
    if (seat === undefined) return withStartScores(table, scores, 'The head starts');
    const typed = await unlessBack(
      ui.askText(`${seats[seat]!.label} starts on:`, `${scores[seat]}`, parse),
    );
    scores[seat] = Number(typed ?? scores[seat]);
    initial = seat;
  }
}

export async function askHeadStarts(
  ui: Ui,
  table: Table,
  goal: number,
  makeFair?: MakeFair,
): Promise<FairTable> {
  const choices: Choice<() => FairTable | Promise<FairTable>>[] = [
    {
      label: 'None',
      description: 'Everybody starts on 0',
      value: () => ({ table: withoutHeadStarts(table) }),
    },
    {
      label: 'By hand',
      description: 'You choose the points',
      value: async () => ({ table: await askByHand(ui, table, goal) }),
    },
  ];
  if (makeFair)
    choices.push({
      label: 'Make it fair',
      description: 'Worked out from how each player plays',
      value: makeFair,
    });
  const initial = hasHeadStarts(table.members) ? 1 : 0;
  const setHeadStarts = await ui.choose({ question: 'Head starts', choices, initial });
  return setHeadStarts();
}
