// A JSON object is kept in a map, so that only the parts that change travel. A field is under
// `/name`. A list of objects is `[]` there, with each item under `index/name`.
import type { MapSchema } from '@colyseus/schema';
import { Parser } from './parser.ts';
import { isObject, isSameData, ownField } from './same-data.ts';
import type { Ref, SchemaPatch } from './schema-patch.ts';

const NO_ITEMS: readonly unknown[] = [];
/** In place of an item's index, for the part that is the field itself. */
const FIELD = -1;

interface Part {
  readonly name: string;
  readonly item: number;
  readonly parser: Parser;
}

/** Reads one object after another from a map. A part that has not changed is the same value. */
export class PartsReader {
  readonly #parts = new Map<string, Part>();

  read(map: MapSchema<string>): object {
    const fields: Record<string, unknown> = {};
    // A list is always in the map before its items.
    map.forEach((json, path) => {
      const { name, item, parser } = this.#parts.get(path) ?? this.#newPart(path);
      if (item === FIELD) fields[name] = json === '[]' ? [] : parser.parse(json);
      else (fields[name] as unknown[])[item] = parser.parse(json);
    });
    return fields;
  }

  #newPart(path: string): Part {
    const slash = path.indexOf('/');
    const item = slash === 0 ? FIELD : Number(path.slice(0, slash));
    const part = { name: path.slice(slash + 1), item, parser: new Parser() };
    this.#parts.set(path, part);
    return part;
  }
}

/** Writes one object after another to a map. */
export class PartsWriter {
  readonly #patch: SchemaPatch;
  readonly #map: Ref;
  /** A field keeps its place here for as long as the object has it. */
  readonly #names: (string | null)[] = [];

  constructor(patch: SchemaPatch, map: Ref) {
    this.#patch = patch;
    this.#map = map;
  }

  /** `before` is what the map holds: the last object written, or nothing for a newcomer. */
  write(value: object, before: object = {}): void {
    for (const name in value) {
      const field = value[name as keyof object];
      const old = ownField(before, name);
      if (field !== old) this.#writeField(name, field, old);
    }
    for (const name in before) {
      if (!Object.hasOwn(value, name)) this.#writeField(name, undefined, ownField(before, name));
    }
  }

  #writeField(name: string, field: unknown, old: unknown): void {
    const items = itemsOf(field);
    const oldItems = itemsOf(old);
    this.#writePart(name, FIELD, withoutItems(field, items), withoutItems(old, oldItems));
    for (let index = 0; index < Math.max(items.length, oldItems.length); index++) {
      this.#writePart(name, index, itemAt(items, index), itemAt(oldItems, index));
    }
    if (field === undefined) this.#names[this.#placeOf(name)] = null;
  }

  #writePart(name: string, item: number, part: unknown, old: unknown): void {
    if (isSameData(part, old)) return;
    const index = pair(this.#placeOf(name), item === FIELD ? 0 : item + 1);
    if (part === undefined) {
      this.#patch.deleteEntry(this.#map, index);
    } else if (old === undefined) {
      const key = `${item === FIELD ? '' : item}/${name}`;
      this.#patch.addEntry(this.#map, index, key, JSON.stringify(part));
    } else {
      this.#patch.replaceEntry(this.#map, index, JSON.stringify(part));
    }
  }

  #placeOf(name: string): number {
    const names = this.#names;
    const known = names.indexOf(name);
    if (known >= 0) return known;
    const place = names.includes(null) ? names.indexOf(null) : names.length;
    names[place] = name;
    return place;
  }
}

/** Cantor's pairing: a number of its own for any two, and a small one for two small ones. */
function pair(a: number, b: number): number {
  return ((a + b) * (a + b + 1)) / 2 + b;
}

function itemsOf(field: unknown): readonly unknown[] {
  return Array.isArray(field) && field.some(isObject) ? field : NO_ITEMS;
}

function withoutItems(field: unknown, items: readonly unknown[]): unknown {
  return items === NO_ITEMS ? field : NO_ITEMS;
}

/** As in JSON, a gap in a list is null. */
function itemAt(items: readonly unknown[], index: number): unknown {
  return index < items.length ? (items[index] ?? null) : undefined;
}
