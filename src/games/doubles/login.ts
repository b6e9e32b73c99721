import { type Challenge, isLongerThan, stream } from '../../engine/index.js';

const password = '21DiceGame21';
const opening = 'Log in to play. Type exit to leave; "doubles --help" shows the password.';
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

  async run(seed, say, askSecret) {
    const askCharacter = async (position: number) => {
      for (;;) {
        const answer = (await askSecret(question(position))).trim();
        // NFKC makes a full-width character its plain form.
        if (answer !== '' && !isLongerThan(answer, 1)) return answer.normalize('NFKC');
        say('An answer is exactly one character. Type that, or exit.');
      }
    };
    const draw = positions(seed);
    say(opening);
    for (;;) {
      let right = true;
      for (const position of draw()) {
        if ((await askCharacter(position)) !== password[position - 1]) right = false;
      }
      if (right) return say('Correct password.');
      say('Wrong password.');
    }
  },

  actOut: (seed) => [
    `Doubles opens with a login, and the password is ${password}.`,
    numbered.join('\n'),
    ...positions(seed)().map((position) => `${question(position)} ${password[position - 1]}`),
    'Correct password.',
  ],
};
