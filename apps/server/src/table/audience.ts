import type { ServerMessages } from '@standoff/protocol';
import { eventsFor, type Notice, type Typed } from '@standoff/rules';
import type { Limits } from '../limits.ts';
import { belongs, type Connection } from './connection.ts';
import type { Standing } from './decision.ts';
import { allowanceOf, headStartOf } from './fair-timing.ts';
import { Member } from './member.ts';
import type { TableRecord } from './record.ts';
import type { Keys } from './tokens.ts';

/** With more connections than this, those who only watch are served after the rest. */
const CROWD_FROM = 32;

/** A table's connections. */
export class Audience {
  readonly #limits: Limits;
  #members: readonly Member[] = [];
  #record: TableRecord;
  /** Rises whenever someone comes or goes, or a screen's sound changes. */
  #version = 0;

  constructor(record: TableRecord, limits: Limits) {
    this.#record = record;
    this.#limits = limits;
  }

  get size(): number {
    return this.#members.length;
  }

  get version(): number {
    return this.#version;
  }

  get hasAudibleStage(): boolean {
    return this.#members.some(({ audible }) => audible);
  }

  get hasHost(): boolean {
    return this.#members.some(({ sender }) => sender.host);
  }

  /** Works out again who each connection is. */
  follow(record: TableRecord): void {
    if (record === this.#record) return;
    this.#record = record;
    for (const member of this.#members) member.follow(record);
  }

  /** However many are watching, a player or a host gets in. */
  hasRoomFor(keys: Keys): boolean {
    const { spectators } = this.#limits;
    if (this.size < spectators || belongs(this.#record, keys)) return true;
    return this.#members.filter((member) => !member.belongs).length < spectators;
  }

  /** The newest connection to a seat is the likeliest to be alive, so the oldest makes way. */
  add(connection: Connection): void {
    const newest = new Member(connection, this.#record);
    this.#members = [...this.#members, newest];
    this.#version++;
    if (!newest.belongs) return;
    const sharers = this.#members.filter(
      (other) => other.belongs && other.sender.player === newest.sender.player,
    );
    for (const oldest of sharers.slice(0, -this.#limits.connectionsPerSeat)) {
      this.remove(oldest.connection);
      oldest.connection.close();
    }
  }

  remove(connection: Connection): void {
    this.#members = this.#members.filter((member) => member.connection !== connection);
    this.#version++;
  }

  /** Only a big screen counts, and a big screen is a connection with no seat's token. */
  setAudible(connection: Connection, audible: boolean): void {
    const member = this.#members.find((each) => each.connection === connection);
    if (member) member.audible = audible && connection.keys.seat === null;
    this.#version++;
  }

  isConnected(key: string): boolean {
    return this.#members.some(({ sender }) => sender.key === key);
  }

  /** Whether a device holds this seat and has the host's controls. */
  hostsFrom(key: string): boolean {
    return this.#members.some(({ sender }) => sender.key === key && sender.host);
  }

  /** How late a tap from any seat may come, leaving out the seat of `rival`. */
  allowance(rival?: Connection): number {
    let longest = 0;
    for (const { seat, connection } of this.#members) {
      if (seat === null || connection.keys.seat === rival?.keys.seat) continue;
      longest = Math.max(longest, allowanceOf(connection, this.#limits.lagAllowanceMs));
    }
    return longest;
  }

  /** Makes what is sent next reach every screen at once. A spectator keeps nobody waiting. */
  levelArrivals(): void {
    let slowest = 0;
    for (const { seat, sender, connection } of this.#members) {
      if (seat !== null || sender.host) slowest = Math.max(slowest, connection.roundTripMs);
    }
    for (const { connection } of this.#members) {
      const headStart = headStartOf(connection, slowest, this.#limits.lagAllowanceMs);
      if (headStart > 0) connection.hold(headStart);
    }
  }

  sendPrivate(standing: Standing): void {
    for (const member of this.#members) {
      member.connection.yields = this.size > CROWD_FROM && !member.belongs;
      member.inform(standing);
    }
  }

  sendEvents(notices: readonly Notice<Typed>[]): void {
    if (notices.length === 0) return;
    // Most connections get this same array, which is then encoded once.
    const shared = eventsFor(notices, null);
    for (const { seat, connection } of this.#members) {
      const events = notices.some(({ to }) => to === seat) ? eventsFor(notices, seat) : shared;
      if (events.length > 0) connection.send('events', events);
    }
  }

  sendToAll<Type extends 'talk' | 'reactions'>(type: Type, message: ServerMessages[Type]): void {
    for (const { connection } of this.#members) connection.send(type, message);
  }

  /** The others need not wait for an asker's reply, which goes in one write with the asker's news. */
  flushAllBut(asker: Connection | undefined): void {
    for (const { connection } of this.#members) if (connection !== asker) connection.flush();
  }
}
