export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const range = (length: number): number[] => Array.from({ length }, (_, n) => n);

/** Half of a whole number, rounded down. */
export const halfOf = (whole: number): number => Math.floor(whole / 2);
