// These are the letters of the Russian keyboard in the order of `latin`, and last the Ukrainian
// letter on the S key.
const cyrillic = 'йцукенгшщзфывапролдячсмитьі';
const latin = 'qwertyuiopasdfghjklzxcvbnms';

/** Gives the Latin letter on the key that typed this. R, a full-width ｒ and к all give r. */
export function letterOf(typed: string): string {
  const plain = typed.normalize('NFKC').toLowerCase();
  // Some signs normalize to several letters, which must not be taken for a word.
  return plain.length === 1 ? (latin[cyrillic.indexOf(plain)] ?? plain) : typed;
}
