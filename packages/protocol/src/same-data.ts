/** Whether two values are the same JSON, whatever the order of their fields. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameData(item, b[index]));
  }
  if (Array.isArray(a) || Array.isArray(b)) return false;
  return (
    Object.keys(a).every((name) => isSameData(a[name as keyof object], ownField(b, name))) &&
    Object.keys(b).every((name) => Object.hasOwn(a, name) || ownField(b, name) === undefined)
  );
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Never what an object inherits, such as its `constructor`. */
export function ownField(value: object, name: string): unknown {
  return Object.hasOwn(value, name) ? value[name as keyof object] : undefined;
}
