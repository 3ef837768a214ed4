// A JSON object is kept in a map, so that only the parts that change travel. A field is under
// `/name`. A list of objects is `[]` there, with each item under `index/name`.
import type { MapSchema } from '@colyseus/schema';
import { isObject, isSameData } from './same-data.ts';

/** Writes the parts that differ from those in `written`, and brings that up to date too. */
export function writeParts(
  map: MapSchema<string>,
  value: object,
  written: Map<string, unknown>,
): void {
  const parts = splitParts(value);
  for (const [path, part] of parts) {
    if (isSameData(part, written.get(path))) continue;
    map.set(path, JSON.stringify(part));
    written.set(path, part);
  }
  for (const path of written.keys()) {
    if (parts.has(path)) continue;
    map.delete(path);
    written.delete(path);
  }
}

export function readParts(
  map: MapSchema<string>,
  parse: (path: string, json: string) => unknown,
): object {
  return joinParts(Array.from(map, ([path, json]) => [path, parse(path, json)]));
}

export function joinParts(parts: Iterable<readonly [path: string, part: unknown]>): object {
  const fields: Record<string, unknown> = {};
  // A list always comes before its items.
  for (const [path, part] of parts) {
    const slash = path.indexOf('/');
    const name = path.slice(slash + 1);
    if (slash === 0) fields[name] = Array.isArray(part) && part.length === 0 ? [] : part;
    else (fields[name] as unknown[])[Number(path.slice(0, slash))] = part;
  }
  return fields;
}

export function splitParts(value: object): Map<string, unknown> {
  const parts = new Map<string, unknown>();
  for (const [name, field] of Object.entries(value)) {
    if (Array.isArray(field) && field.some(isObject)) {
      parts.set(`/${name}`, []);
      for (const [index, item] of field.entries()) parts.set(`${index}/${name}`, item ?? null);
    } else if (field !== undefined) {
      parts.set(`/${name}`, field);
    }
  }
  return parts;
}
