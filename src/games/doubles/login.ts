import { type Challenge, isLongerThan, stream } from '../../engine/index.js';

const password = '21DiceGame21';
const question = (position: number) => `Type the character in position ${position}:`;

/** Each call gives the next attempt's three positions. They have a stream of their own. */
export function positions(seed: string): () => number[] {
  const draw = stream(`${seed}:login`, password.length);
  return () => {
    const drawn = new Set<number>();
    while (drawn.size < 3) drawn.add(draw());
    return [...drawn].sort((a, b) => a - b);
  };
}

const row = (cells: readonly (string | number)[]) =>
  cells.map((cell) => `${cell}`.padStart(3)).join('');
const numbered = [
  `Password:${row([...password])}`,
  `Position:${row([...password].map((_, index) => index + 1))}`,
];

export const login: Challenge = {
  help: [
    `Doubles opens by asking for three characters of the password, ${password}.`,
    'The login is part of the game and protects nothing.',
    ...numbered.map((line) => `  ${line}`),
  ].join('\n'),

  async run(seed, { interactive, drawsBoxes, introduce, say, askSecret }) {
    let isShown = false;
    const askCharacter = async (position: number, answered: readonly number[]) => {
      let previous = '';
      for (;;) {
        const cells = [...password].map((char, index) =>
          isShown ? char : answered.includes(index + 1) ? '*' : ' ',
        );
        const answer = (await askSecret(question(position), { cells, asked: position - 1 })).trim();
        // NFKC makes a full-width character its plain form.
        const plain = answer.normalize('NFKC');
        if (plain === '?' && interactive) {
          isShown = true;
          if (!drawsBoxes) say(numbered.join('\n'));
        } else if (answer !== '' && !isLongerThan(answer, 1)) return plain;
        // On the board a ? acts at once, and many will press Enter after it all the same.
        else if (answer !== '' || previous !== '?')
          say('An answer is exactly one character. Type that, or exit.');
        previous = plain;
      }
    };
    const draw = positions(seed);
    introduce(
      `Log in to play. Type exit to leave; ${interactive ? '?' : '"doubles --help"'} shows the password.`,
    );
    for (;;) {
      const answered: number[] = [];
      let right = true;
      for (const position of draw()) {
        if ((await askCharacter(position, answered)) !== password[position - 1]) right = false;
        answered.push(position);
      }
      if (right) return say('Correct password.');
      say('Wrong password.');
    }
  },

  actOut(seed) {
    const cells = [...password];
    const opening = `Doubles opens with a login, and the password is ${password}.`;
    return [
      { lines: [opening, ...numbered], boxes: { cells } },
      ...positions(seed)().map((position) => ({
        lines: [`${question(position)} ${password[position - 1]}`],
        boxes: { cells, asked: position - 1 },
      })),
      { lines: ['Correct password.'], boxes: { cells } },
    ];
  },
};
