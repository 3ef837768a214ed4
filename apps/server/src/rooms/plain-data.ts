import { textAt } from './words.ts';

/** No command is made of more values than this, keys included. It also bounds their nesting. */
const MOST_VALUES = 256;
/** The one extension that the SDK needs besides `undefined`: it names an object's fields. */
const RECORD = 0x72;

/**
 * Reads MessagePack as Colyseus's SDK writes it, from `offset` to the end. Throws unless that is a
 * few values of the kinds that JSON has. A full decoder would build errors, patterns and cycles.
 */
export function readPlainData(bytes: Buffer, offset: number): unknown {
  const reader = new Reader(bytes, offset);
  const value = reader.value();
  if (!reader.isAtEnd) throw new RangeError('bytes are left over');
  return value;
}

class Reader {
  readonly #bytes: Buffer;
  #offset: number;
  #values = 0;
  /** A record's id reads as a small number until it is defined. From then on it opens an object. */
  readonly #records: { readonly id: number; readonly names: readonly unknown[] }[] = [];

  constructor(bytes: Buffer, offset: number) {
    this.#bytes = bytes;
    this.#offset = offset;
  }

  get isAtEnd(): boolean {
    return this.#offset === this.#bytes.length;
  }

  value(): unknown {
    if (++this.#values > MOST_VALUES) throw new RangeError('too many values');
    const first = this.#unsigned(1);
    if (first < 0x80) {
      const record = this.#records.findLast(({ id }) => id === first);
      return record ? this.#record(record.names) : first;
    }
    if (first < 0x90) return this.#map(first - 0x80);
    if (first < 0xa0) return this.#list(first - 0x90);
    if (first < 0xc0) return this.#text(first - 0xa0);
    return first < 0xe0 ? this.#tagged(first) : first - 0x100;
  }

  #tagged(tag: number): unknown {
    const bytes = this.#bytes;
    // Whole numbers of 1, 2 and 4 bytes have tags in a row: unsigned, and then signed.
    const size = 1 << (tag % 4);
    if (tag >= 0xcc && tag <= 0xce) return this.#unsigned(size);
    if (tag >= 0xd0 && tag <= 0xd2) return bytes.readIntBE(this.#take(size), size);
    switch (tag) {
      case 0xc0:
        return null;
      case 0xc2:
        return false;
      case 0xc3:
        return true;
      case 0xca:
        return bytes.readFloatBE(this.#take(4));
      case 0xcb:
        return bytes.readDoubleBE(this.#take(8));
      case 0xd4:
        return this.#extension(this.#unsigned(1), this.#unsigned(1));
      case 0xd9:
        return this.#text(this.#unsigned(1));
      case 0xda:
        return this.#text(this.#unsigned(2));
      case 0xdc:
        return this.#list(this.#unsigned(2));
      case 0xde:
        return this.#map(this.#unsigned(2));
      default:
        throw new TypeError('not plain data');
    }
  }

  #extension(kind: number, id: number): object | undefined {
    if (kind === 0) return undefined;
    const names = kind === RECORD && this.value();
    if (!Array.isArray(names)) throw new TypeError('not plain data');
    this.#records.push({ id, names });
    return this.#record(names);
  }

  #record(names: readonly unknown[]): object {
    const fields = {};
    for (const name of names) setField(fields, name, this.value());
    return fields;
  }

  #map(size: number): object {
    const fields = {};
    for (let read = 0; read < size; read++) setField(fields, this.value(), this.value());
    return fields;
  }

  #list(length: number): unknown[] {
    const items: unknown[] = [];
    while (items.length < length) items.push(this.value());
    return items;
  }

  #text(length: number): string {
    return textAt(this.#bytes, this.#take(length), length);
  }

  #unsigned(size: number): number {
    let value = 0;
    for (let index = this.#take(size); index < this.#offset; index++) {
      value = value * 256 + (this.#bytes[index] ?? 0);
    }
    return value;
  }

  /** Moves past so many bytes, and gives where they began. */
  #take(size: number): number {
    const start = this.#offset;
    this.#offset += size;
    if (this.#offset > this.#bytes.length) throw new RangeError('cut short');
    return start;
  }
}

function setField(fields: Record<string, unknown>, name: unknown, value: unknown): void {
  if (typeof name !== 'string' || name === '__proto__') throw new TypeError('not a field name');
  fields[name] = value;
}
