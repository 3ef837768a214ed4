/** Tells whoever is listening. */
export class Channel<Message> {
  readonly #listeners = new Set<(message: Message) => void>();

  /** Returns the function that stops listening. */
  readonly listen = (listener: (message: Message) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  tell(message: Message): void {
    for (const listener of this.#listeners) listener(message);
  }
}
