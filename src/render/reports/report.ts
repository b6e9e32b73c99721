import type { Styled } from '../canvas/styled.js';

/** The first row holds the headings. */
export type CsvRows = readonly (readonly (string | number | boolean | null)[])[];

/** The result of a command, for scripts and for people. */
export interface Report {
  readonly json: unknown;
  lines(columns: number): Styled[];
  /** Only a command that takes --csv has this. */
  readonly csv?: () => CsvRows;
  /**
   * This is set if a part of the job was not done. It is said after the report, and the exit code
   * is then 1.
   */
  readonly failure?: string;
}
