import { encode, Metadata, OPERATION, type Schema } from '@colyseus/schema';

const SWITCH_TO_STRUCTURE = 255;
/** Room for all of one change but its text. */
const CHANGE_BYTES = 48;
const MOST_BYTES_A_CHARACTER = 3;

/** The number by which a client knows one schema, list or map of a state. */
export type Ref = number;
export const ROOT: Ref = 0;

export type Primitive = string | number | boolean;

type WriteValue = (bytes: Uint8Array, value: Primitive, cursor: { offset: number }) => unknown;

export interface Field {
  readonly index: number;
  readonly write: WriteValue;
}

/** A field that holds a schema, list or map is written as that one's `Ref`. */
export function fieldsOf<State extends Schema>(
  schema: new () => State,
): Readonly<Record<keyof State, Field>> {
  const types = Object.entries<unknown>(Metadata.getFields(schema));
  const fields = types.map(([name, type], index) => {
    const write = Reflect.get(encode, typeof type === 'string' ? type : 'number');
    return [name, { index, write }];
  });
  return Object.fromEntries(fields);
}

/** Writes changes in the form that `@colyseus/schema` decodes. One serves any number of states. */
export class SchemaPatch {
  #bytes = new Uint8Array(4_096);
  readonly #cursor = { offset: 0 };
  #ref = ROOT;

  /** What has been written since `begin`. It holds only until the next one. */
  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#cursor.offset);
  }

  get isEmpty(): boolean {
    return this.#cursor.offset === 0;
  }

  begin(): void {
    this.#cursor.offset = 0;
    this.#ref = ROOT;
  }

  /** A schema has no null: an absent field stands for it. */
  setField(ref: Ref, { index, write }: Field, value: Primitive | null | undefined): void {
    const isAbsent = value === null || value === undefined;
    const characters = typeof value === 'string' ? value.length : 0;
    this.#change(ref, (isAbsent ? OPERATION.DELETE : OPERATION.ADD) | index, characters);
    if (!isAbsent) write(this.#bytes, value, this.#cursor);
  }

  pushItem(list: Ref, index: number, item: Ref): void {
    this.#change(list, OPERATION.ADD, 0);
    this.#number(index);
    this.#number(item);
  }

  deleteItem(list: Ref, item: Ref): void {
    this.#change(list, OPERATION.DELETE_BY_REFID, 0);
    this.#number(item);
  }

  /** A map's key travels once. From then on its `index` stands for it. */
  addEntry(map: Ref, index: number, key: string, text: string): void {
    this.#change(map, OPERATION.ADD, key.length + text.length);
    this.#number(index);
    encode.string(this.#bytes, key, this.#cursor);
    encode.string(this.#bytes, text, this.#cursor);
  }

  replaceEntry(map: Ref, index: number, text: string): void {
    this.#change(map, OPERATION.REPLACE, text.length);
    this.#number(index);
    encode.string(this.#bytes, text, this.#cursor);
  }

  deleteEntry(map: Ref, index: number): void {
    this.#change(map, OPERATION.DELETE, 0);
    this.#number(index);
  }

  #change(ref: Ref, operation: number, characters: number): void {
    const needed = this.#cursor.offset + CHANGE_BYTES + characters * MOST_BYTES_A_CHARACTER;
    if (needed > this.#bytes.length) this.#grow(2 * needed);
    if (ref !== this.#ref) {
      this.#ref = ref;
      this.#bytes[this.#cursor.offset++] = SWITCH_TO_STRUCTURE;
      this.#number(ref);
    }
    this.#bytes[this.#cursor.offset++] = operation;
  }

  #number(value: number): void {
    encode.number(this.#bytes, value, this.#cursor);
  }

  #grow(size: number): void {
    const larger = new Uint8Array(size);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}
