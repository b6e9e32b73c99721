/** The result of a command, for scripts and for people. */
export interface Report {
  readonly json: unknown;
  lines(columns: number): string[];
  /** A row of headings, and the rows. */
  readonly csv?: () => readonly (readonly (string | number | boolean | null)[])[];
  /** Part of the job was not done. This is said after the report, and the exit code is 1. */
  readonly failure?: string;
}
