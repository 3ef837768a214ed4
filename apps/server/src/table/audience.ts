import type { Identity, ServerMessages } from '@standoff/protocol';
import { eventsFor, type Notice, type Typed } from '@standoff/rules';
import type { Limits } from '../limits.ts';
import { type Sender, type Standing, turnOf } from './decision.ts';
import { playerWithKey, seatOf, type TableRecord } from './record.ts';
import type { Keys } from './tokens.ts';

/** Anything that sits at a table or watches it. The table does not know how it is reached. */
export interface Connection {
  readonly keys: Keys;
  send<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  close(): void;
}

/** What a connection was last told. */
interface Told {
  identity?: Identity;
  secrets?: string | null;
}

export function senderOf(record: TableRecord, keys: Keys): Sender {
  const player = playerWithKey(record, keys.seat);
  const holdsHostToken = keys.host !== null && keys.host === record.hostKey;
  return { key: keys.seat, player, host: holdsHostToken || player?.host === true };
}

export function belongs(record: TableRecord, keys: Keys): boolean {
  const { player, host } = senderOf(record, keys);
  return host || player !== undefined;
}

/** A table's connections, and all that is sent to one of them alone. */
export class Audience {
  readonly #told = new Map<Connection, Told>();
  readonly #audible = new Set<Connection>();

  get size(): number {
    return this.#told.size;
  }

  get hasAudibleStage(): boolean {
    return this.#audible.size > 0;
  }

  has(connection: Connection): boolean {
    return this.#told.has(connection);
  }

  /** However many are watching, a player or a host gets in. */
  hasRoomFor(record: TableRecord, keys: Keys, limits: Limits): boolean {
    if (this.size < limits.spectators || belongs(record, keys)) return true;
    return this.#where((other) => !belongs(record, other)).length < limits.spectators;
  }

  /** The newest connection to a seat is the likeliest to be alive, so the oldest makes way. */
  add(record: TableRecord, connection: Connection, limits: Limits): void {
    this.#told.set(connection, {});
    const { player, host } = senderOf(record, connection.keys);
    if (!player && !host) return;
    const sharers = this.#where((keys) => {
      const other = senderOf(record, keys);
      return other.player === player && (player !== undefined || other.host);
    });
    for (const oldest of sharers.slice(0, -limits.connectionsPerSeat)) {
      this.remove(oldest);
      oldest.close();
    }
  }

  remove(connection: Connection): void {
    this.#told.delete(connection);
    this.#audible.delete(connection);
  }

  /** Only a big screen counts, and a big screen is a connection with no seat's token. */
  setAudible(connection: Connection, audible: boolean): void {
    if (audible && connection.keys.seat === null && this.has(connection)) {
      this.#audible.add(connection);
    } else {
      this.#audible.delete(connection);
    }
  }

  isConnected(key: string): boolean {
    return this.#some(({ seat }) => seat === key);
  }

  hasHost(record: TableRecord): boolean {
    return this.#some((keys) => senderOf(record, keys).host);
  }

  /** Whether a device holds both this seat and the host's token. */
  hostsFrom(record: TableRecord, key: string): boolean {
    return this.#some(({ seat, host }) => seat === key && host !== null && host === record.hostKey);
  }

  /** Sends each connection its identity and its secrets, if they are not what it last had. */
  sendPrivate(standing: Standing): void {
    const { record, play } = standing;
    for (const [connection, told] of this.#told) {
      const sender = senderOf(record, connection.keys);
      const identity = identityOf(record, sender);
      if (!told.identity || !isSameIdentity(told.identity, identity)) {
        told.identity = identity;
        connection.send('identity', identity);
      }
      const seat = seatOf(record, sender.player);
      const secret = seat === null || play?.winners ? undefined : play?.secrets[seat];
      if (told.secrets !== (secret?.json ?? null)) {
        told.secrets = secret?.json ?? null;
        connection.send('secrets', { turn: turnOf(standing), view: secret?.view ?? null });
      }
    }
  }

  sendEvents(record: TableRecord, notices: readonly Notice<Typed>[]): void {
    if (notices.length === 0) return;
    // Most connections get this same array, which is then encoded once.
    const shared = eventsFor(notices, null);
    for (const connection of this.#told.keys()) {
      const seat = seatOf(record, playerWithKey(record, connection.keys.seat));
      const events = notices.some(({ to }) => to === seat) ? eventsFor(notices, seat) : shared;
      if (events.length > 0) connection.send('events', events);
    }
  }

  #some(test: (keys: Keys) => boolean): boolean {
    for (const { keys } of this.#told.keys()) if (test(keys)) return true;
    return false;
  }

  #where(test: (keys: Keys) => boolean): Connection[] {
    return [...this.#told.keys()].filter(({ keys }) => test(keys));
  }
}

function identityOf(record: TableRecord, { key, player, host }: Sender): Identity {
  if (player || key === null) return { player: player?.id ?? null, host, notice: null };
  const notice = record.players.some(({ claimant }) => claimant === key)
    ? 'claimPending'
    : (record.notices.find((each) => each.key === key)?.notice ?? null);
  return { player: null, host, notice };
}

function isSameIdentity(a: Identity, b: Identity): boolean {
  return a.player === b.player && a.host === b.host && a.notice === b.notice;
}
