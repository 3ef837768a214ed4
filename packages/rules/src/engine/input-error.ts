import type { ZodType } from 'zod';

/**
 * Something wrong with what a person wrote, such as a script. The message is one line, for them.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Parses `input`, or throws an `InputError` that names the first bad field under `path`. */
export function parseInput<V>(shape: ZodType<V>, input: unknown, path: string): V {
  const parsed = shape.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = [path, ...(issue?.path ?? []).map(String)].filter(Boolean).join('.');
  throw new InputError([field, issue?.message].filter(Boolean).join(': '));
}
