export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const range = (length: number): number[] => Array.from({ length }, (_, n) => n);
