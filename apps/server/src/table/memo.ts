/** Keeps a value for as long as all that it was worked out from stays the same. */
export class Memo<Value> {
  readonly #workOut: () => Value;
  #kept: { readonly sources: readonly unknown[]; readonly value: Value } | undefined;

  constructor(workOut: () => Value) {
    this.#workOut = workOut;
  }

  given(...sources: unknown[]): Value {
    if (!this.#kept?.sources.every((source, index) => source === sources[index])) {
      this.#kept = { sources, value: this.#workOut() };
    }
    return this.#kept.value;
  }
}
