type Fields = Readonly<Record<string, unknown>>;

/** Whether two values are the same JSON. Whatever they share is not looked into. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  if (!Array.isArray(a)) return !Array.isArray(b) && haveSameFields(a as Fields, b as Fields);
  if (!Array.isArray(b) || a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!isSameData(a[index], b[index])) return false;
  return true;
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Never what an object inherits, such as its `constructor`. */
export function ownField(value: object, name: string): unknown {
  return Object.hasOwn(value, name) ? (value as Fields)[name] : undefined;
}

function haveSameFields(a: Fields, b: Fields): boolean {
  for (const name in a) if (!isSameData(a[name], ownField(b, name))) return false;
  for (const name in b) if (!Object.hasOwn(a, name) && b[name] !== undefined) return false;
  return true;
}
