/** With 10,000 sockets, a group takes a millisecond or two. */
const GROUPS = 50;

export interface Beating {
  beat(): void;
}

/**
 * Gives each socket a beat every `periodMs`, a group at a time. All at once would stall a full
 * server, and one at a time would keep an idle one awake.
 */
export class Heartbeat {
  readonly #periodMs: number;
  /** The next to beat is first. */
  readonly #groups = Array.from({ length: GROUPS }, () => new Set<Beating>());
  #timer: NodeJS.Timeout | undefined;

  constructor(periodMs: number) {
    this.#periodMs = periodMs;
  }

  /** Its first beat is a period away. */
  add(socket: Beating): void {
    this.#groups.at(-1)?.add(socket);
    this.#timer ??= setInterval(() => this.#beatNextGroup(), this.#periodMs / GROUPS);
  }

  delete(socket: Beating): void {
    for (const group of this.#groups) group.delete(socket);
    if (this.#groups.some(({ size }) => size > 0)) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #beatNextGroup(): void {
    const group = this.#groups.shift() ?? new Set();
    this.#groups.push(group);
    for (const socket of group) socket.beat();
  }
}
