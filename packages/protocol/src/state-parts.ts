import type { MapSchema } from '@colyseus/schema';

type Json = Readonly<Record<string, unknown>>;

const NO_ITEMS: readonly unknown[] = [];

/**
 * Keeps a JSON object in a map, so that only the parts that change travel. A field is under
 * `/name`. A list of objects is `[]` there, with each item under `index/name`. What the object
 * shares with `before`, which the map must hold, is not looked at.
 */
export function writeParts(map: MapSchema<string>, value: object, before: object = {}): void {
  if (value === before) return;
  for (const name in value) {
    const field = (value as Json)[name];
    const old = (before as Json)[name];
    if (field !== old) writeField(map, name, field, old);
  }
  for (const name in before) {
    if (!Object.hasOwn(value, name)) writeField(map, name, undefined, (before as Json)[name]);
  }
}

export function readParts(map: MapSchema<string>): object {
  const fields = new Map<string, unknown>();
  const items: [path: string, json: string][] = [];
  map.forEach((json, path) => {
    if (path.startsWith('/')) fields.set(path.slice(1), JSON.parse(json));
    else items.push([path, json]);
  });
  for (const [path, json] of items) {
    const slash = path.indexOf('/');
    const list = fields.get(path.slice(slash + 1));
    if (Array.isArray(list)) list[Number(path.slice(0, slash))] = JSON.parse(json);
  }
  return Object.fromEntries(fields);
}

function writeField(map: MapSchema<string>, name: string, field: unknown, old: unknown): void {
  const items = itemsOf(field);
  const oldItems = itemsOf(old);
  if (field === undefined) map.delete(`/${name}`);
  else if (items === NO_ITEMS) writePart(map, `/${name}`, field);
  else if (oldItems === NO_ITEMS) writePart(map, `/${name}`, NO_ITEMS);
  for (let index = 0; index < Math.max(items.length, oldItems.length); index++) {
    const item = items[index] ?? null;
    if (index >= items.length) map.delete(`${index}/${name}`);
    else if (item !== oldItems[index]) writePart(map, `${index}/${name}`, item);
  }
}

function writePart(map: MapSchema<string>, path: string, part: unknown): void {
  const json = JSON.stringify(part);
  if (map.get(path) !== json) map.set(path, json);
}

function itemsOf(field: unknown): readonly unknown[] {
  return Array.isArray(field) && field.some(isObject) ? field : NO_ITEMS;
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}
