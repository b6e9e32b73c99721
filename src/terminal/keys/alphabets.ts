// The Russian layout, key for key, and then the Ukrainian letter that is on S.

const cyrillic = 'йцукенгшщзфывапролдячсмитьі';
const latin = 'qwertyuiopasdfghjklzxcvbnms';

/** The letter on the key that typed this: r for R, for a full-width ｒ and for к. */
export function letterOf(typed: string): string {
  const plain = typed.normalize('NFKC').toLowerCase();
  // Some signs spell out to several letters, which must not pass for a word.
  return plain.length === 1 ? (latin[cyrillic.indexOf(plain)] ?? plain) : typed;
}
