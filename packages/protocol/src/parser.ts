/** Parses a JSON text only if it is not the one that it parsed last. */
export class Parser<Value = unknown> {
  #last: { readonly json: string; readonly value: Value } | undefined;

  parse(json: string): Value {
    if (this.#last?.json !== json) this.#last = { json, value: JSON.parse(json) };
    return this.#last.value;
  }
}
