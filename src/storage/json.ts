import * as v from 'valibot';
import { BadValue, shortenForError } from '../common/index.js';

export function checkFields<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  whenNoObject = 'It is not a JSON object.',
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new BadValue(whenNoObject);
  const fault =
    issue.input === undefined ? 'is missing' : `cannot be ${shortenForError(issue.received)}`;
  throw new BadValue(`"${shortenForError(field)}" ${fault}.`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
