// A JSON object is kept in a map, so that only the parts that change travel. A field is under
// `/name`. A list of objects is `[]` there, with each item under `index/name`.
import type { MapSchema } from '@colyseus/schema';
import { isObject, isSameData, ownField } from './same-data.ts';

type Part = readonly [path: string, part: unknown];

interface PartChanges {
  readonly changed: Part[];
  readonly gone: string[];
}

/** Brings a map that holds `before` up to date. */
export function writeParts(map: MapSchema<string>, before: object, after: object): void {
  const { changed, gone } = diffParts(before, after);
  for (const [path, part] of changed) map.set(path, JSON.stringify(part));
  for (const path of gone) map.delete(path);
}

export function readParts(
  map: MapSchema<string>,
  parse: (path: string, json: string) => unknown,
): object {
  return joinParts(Array.from(map, ([path, json]) => [path, parse(path, json)]));
}

export function joinParts(parts: Iterable<Part>): object {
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

export function splitParts(value: object): Part[] {
  return diffParts({}, value).changed;
}

/** A move leaves most fields as they were, and those are not looked into. */
export function diffParts(before: object, after: object): PartChanges {
  const changes: PartChanges = { changed: [], gone: [] };
  for (const name of Object.keys(after)) {
    diffField(name, ownField(before, name), after[name as keyof object], changes);
  }
  for (const name of Object.keys(before)) {
    if (!Object.hasOwn(after, name)) diffField(name, ownField(before, name), undefined, changes);
  }
  return changes;
}

function diffField(
  name: string,
  before: unknown,
  after: unknown,
  { changed, gone }: PartChanges,
): void {
  if (before === after) return;
  const old = itemsOf(before);
  const items = itemsOf(after);
  const head = items.length > 0 ? [] : after;
  if (after === undefined) gone.push(`/${name}`);
  else if (!isSameData(head, old.length > 0 ? [] : before)) changed.push([`/${name}`, head]);
  for (let index = 0; index < Math.max(items.length, old.length); index++) {
    const item = items[index] ?? null;
    if (index >= items.length) gone.push(`${index}/${name}`);
    else if (index >= old.length || !isSameData(item, old[index] ?? null))
      changed.push([`${index}/${name}`, item]);
  }
}

/** The items of a list of objects. Any other field has none. */
function itemsOf(field: unknown): readonly unknown[] {
  return Array.isArray(field) && field.some(isObject) ? field : [];
}
