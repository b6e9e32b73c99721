import * as v from 'valibot';
import { BadValue, beginningOf } from '../common/index.js';

export function check<Schema extends v.GenericSchema>(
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
    issue.input === undefined ? 'is missing' : `cannot be ${beginningOf(issue.received)}`;
  throw new BadValue(`"${beginningOf(field)}" ${fault}.`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
