/** A seed or an ID from the system's random source, without look-alikes such as l and 1. */
export function randomCode(): string {
  const letters = 'abcdefghjkmnpqrstuvwxyz23456789';
  const draws = crypto.getRandomValues(new Uint32Array(6));
  return Array.from(draws, (draw) => letters[draw % letters.length]).join('');
}
