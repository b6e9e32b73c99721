import { isLongerThan } from '../../common/index.js';
import { type Challenge, type LoginTiles, seededNumbers } from '../../engine/index.js';

const password = '21DiceGame21';
const question = (position: number) => `Type the character in position ${position}:`;

/** Gives a function that draws each attempt's three positions, apart from the game's dice. */
export function positions(seed: string): () => number[] {
  const draw = seededNumbers(`${seed}:login`, password.length);
  return () => {
    const drawn = new Set<number>();
    while (drawn.size < 3) drawn.add(draw());
    return [...drawn].sort((a, b) => a - b);
  };
}

const inColumns = (cells: readonly (string | number)[]) =>
  cells.map((cell) => `${cell}`.padStart(3)).join('');
const numberedPassword = [
  `Password:${inColumns([...password])}`,
  `Position:${inColumns([...password].map((_, index) => index + 1))}`,
];

function spellOut(character: string): string {
  if (/\d/.test(character)) return `the digit ${character}`;
  return `${/[A-Z]/.test(character) ? 'capital' : 'small'} ${character}`;
}

/** A screen reader cannot follow two rows of columns, and does not name the capitals. */
const passwordInWords = `In the password, ${[...password]
  .map((character, index) => `position ${index + 1} is ${spellOut(character)}`)
  .join(', ')}.`;

const loginTiles = (
  characters: string[],
  attempt: readonly number[],
  position?: number,
): LoginTiles => ({
  characters,
  wanted: attempt.map((each) => each - 1),
  asked: position === undefined ? undefined : position - 1,
});

export const login: Challenge = {
  help: [
    `Doubles opens by asking for three characters of the password, ${password}.`,
    'The login is part of the game and protects nothing.',
    ...numberedPassword.map((line) => `  ${line}`),
  ].join('\n'),

  async run(seed, { interactive, drawsTiles, introduce, say, askSecret }) {
    let isShown = false;
    const askCharacter = async (position: number, attempt: readonly number[]) => {
      let previous = '';
      for (;;) {
        const characters = [...password].map((_, index) =>
          attempt.includes(index + 1) && index + 1 < position ? '*' : ' ',
        );
        const tiles = {
          ...loginTiles(characters, attempt, position),
          password: isShown ? password : undefined,
        };
        const answer = (await askSecret(question(position), tiles)).trim();
        // NFKC makes a full-width character its plain form.
        const normalized = answer.normalize('NFKC');
        if (normalized === '?' && interactive) {
          isShown = true;
          if (!drawsTiles) say(passwordInWords);
        } else if (answer !== '' && !isLongerThan(answer, 1)) return normalized;
        // On the board a ? acts at once, but many people press Enter after it. That empty answer
        // gets no complaint.
        else if (answer !== '' || previous !== '?')
          say('An answer is exactly one character. Type that, or exit.');
        previous = normalized;
      }
    };
    const draw = positions(seed);
    introduce(
      `Log in to play. Type exit to leave; ${interactive ? '?' : '"doubles --help"'} shows the password.`,
    );
    for (;;) {
      const attempt = draw();
      // All three are asked whatever the answers, so that nothing shows which one was wrong.
      let right = true;
      for (const position of attempt)
        if ((await askCharacter(position, attempt)) !== password[position - 1]) right = false;
      if (right) return say('Correct password.');
      say('Wrong password.');
    }
  },

  demoStages(seed) {
    const [characters, attempt] = [[...password], positions(seed)()];
    const opening = `Doubles opens with a login, and the password is ${password}.`;
    return [
      { lines: [opening, passwordInWords], tiles: loginTiles(characters, attempt) },
      ...attempt.map((position) => ({
        lines: [`${question(position)} ${password[position - 1]}`],
        tiles: loginTiles(characters, attempt, position),
      })),
      { lines: ['Correct password.'], tiles: loginTiles(characters, attempt) },
    ];
  },
};
