export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let n = 0; n < length; n++) numbers.push(n);
  return numbers;
}
