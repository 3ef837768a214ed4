import type { MapSchema } from '@colyseus/schema';

/**
 * Keeps a JSON object in a map, so that only the parts that change travel. A field is under
 * `/name`. A list of objects is `[]` there, with each item under `index/name`.
 */
export function writeParts(map: MapSchema<string>, value: object): void {
  const parts = split(value);
  for (const [path, json] of parts) if (map.get(path) !== json) map.set(path, json);
  if (map.size === parts.size) return;
  for (const path of [...map.keys()]) if (!parts.has(path)) map.delete(path);
}

export function readParts(map: MapSchema<string>): object {
  const fields = new Map<string, unknown>();
  for (const [path, json] of map) {
    if (path.startsWith('/')) fields.set(path.slice(1), JSON.parse(json));
  }
  for (const [path, json] of map) {
    const slash = path.indexOf('/');
    const list = fields.get(path.slice(slash + 1));
    if (slash > 0 && Array.isArray(list)) list[Number(path.slice(0, slash))] = JSON.parse(json);
  }
  return Object.fromEntries(fields);
}

function split(value: object): Map<string, string> {
  const parts = new Map<string, string>();
  for (const [name, field] of Object.entries(value)) {
    if (Array.isArray(field) && field.some(isObject)) {
      parts.set(`/${name}`, '[]');
      for (const [index, item] of field.entries()) {
        parts.set(`${index}/${name}`, JSON.stringify(item ?? null));
      }
    } else if (field !== undefined) {
      parts.set(`/${name}`, JSON.stringify(field));
    }
  }
  return parts;
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}
