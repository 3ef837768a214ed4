import type { Duplex } from 'node:stream';
import { getMessageBytes, Protocol, ResponseStatus } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import { COMMAND, type Reply, type TableRefusal } from '@standoff/protocol';
import { TokenBucket } from 'limiter';
import { Unpackr } from 'msgpackr';
import { WebSocket } from 'ws';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import type { Clock } from '../table/timing/clock.ts';
import { Heartbeat } from './heartbeat.ts';
import { Outbox } from './outbox.ts';

/** A client that sends this many times its limit is not reading its refusals. */
const FLOOD_FACTOR = 10;
const JOIN_WITHIN_HEARTBEATS = 3;

/** How a request names its handler: a short MessagePack string. */
const commandName = Buffer.from([0xa0 + COMMAND.length, ...Buffer.from(COMMAND)]);
/** Colyseus's own reader follows references, by which a few bytes can stand for billions. */
const plainReader = new Unpackr({ useRecords: false, structuredClone: false });

/**
 * The server's end of a WebSocket. Colyseus answers a bad frame by disconnecting, or by throwing
 * where nothing catches it, so it is given only frames that it is known to handle.
 */
export class GuardedSocket extends WebSocket {
  outbox!: Outbox;
  heartbeat!: Heartbeat;
  #limits!: Limits;
  #metrics!: Metrics;
  #commands!: TokenBucket;
  #frames!: TokenBucket;
  /** Set until the client has acknowledged its joining. */
  #joinTimer: NodeJS.Timeout | undefined;

  /** `ws` makes its sockets itself, so this stands in for a constructor. */
  setUp(stream: Duplex, limits: Limits, metrics: Metrics, clock: Clock): void {
    this.#limits = limits;
    this.#metrics = metrics;
    this.#commands = twoSecondsOf(limits.messagesPerSecond);
    this.#frames = twoSecondsOf(limits.messagesPerSecond * FLOOD_FACTOR);
    this.outbox = new Outbox((frames) => {
      stream.cork();
      for (const frame of frames) super.send(frame);
      stream.uncork();
    });
    // A browser hides pings from its page, so the time goes beside them. No hold keeps it back.
    this.heartbeat = new Heartbeat(this, limits.heartbeatMs, () => {
      // The ping follows at once, and shares this write.
      stream.cork();
      process.nextTick(() => stream.uncork());
      super.send(getMessageBytes.raw(Protocol.ROOM_DATA, 'time', { now: clock.now() }));
    });
    const patience = JOIN_WITHIN_HEARTBEATS * limits.heartbeatMs;
    this.#joinTimer = setTimeout(() => this.#drop('neverJoined'), patience);
    this.once('close', () => clearTimeout(this.#joinTimer));
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === 'message' || event === 'ping' || event === 'pong') {
      if (!this.#frames.tryRemoveTokens(1)) this.#drop('flood');
      if (this.#dropIfBehind() || this.readyState !== WebSocket.OPEN) return false;
      if (event === 'message' && !this.#admit(args[0] as Buffer)) return false;
    }
    return super.emit(event, ...args);
  }

  override send(frame: Uint8Array, _options?: unknown, sent?: () => void): void {
    if (!this.#dropIfBehind()) this.outbox.push(frame);
    sent?.();
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.outbox.flush();
    super.close(code, reason);
  }

  /** Whether the frame may go on to Colyseus. */
  #admit(frame: Buffer): boolean {
    const [code] = frame;
    if (this.#joinTimer) {
      if (code !== Protocol.JOIN_ROOM) return false;
      clearTimeout(this.#joinTimer);
      this.#joinTimer = undefined;
      this.heartbeat.ping();
      return true;
    }
    if (code !== Protocol.ROOM_REQUEST)
      return code === Protocol.LEAVE_ROOM || code === Protocol.PING;
    const cursor = { offset: 1 };
    const requestId = decode.number(frame, cursor);
    if (!Number.isSafeInteger(requestId)) return false;
    if (!this.#commands.tryRemoveTokens(1)) return this.#refuse(requestId, 'tooFast');
    return isCommand(frame.subarray(cursor.offset)) || this.#refuse(requestId, 'badMessage');
  }

  #refuse(requestId: number, reason: TableRefusal): false {
    const reply: Reply = { ok: false, reason };
    this.#metrics.countReply(reply);
    this.send(getMessageBytes[Protocol.ROOM_RESPONSE](requestId, ResponseStatus.OK, reply));
    return false;
  }

  #dropIfBehind(): boolean {
    const isBehind = this.bufferedAmount > this.#limits.unreadBytes;
    if (isBehind) this.#drop('notReading');
    return isBehind;
  }

  #drop(reason: string): void {
    if (this.readyState === WebSocket.OPEN) this.#metrics.drops.inc({ reason });
    this.terminate();
  }
}

function twoSecondsOf(perSecond: number): TokenBucket {
  const bucketSize = 2 * perSecond;
  const bucket = new TokenBucket({ bucketSize, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = bucketSize;
  return bucket;
}

function isCommand(request: Buffer): boolean {
  if (!request.subarray(0, commandName.length).equals(commandName)) return false;
  try {
    plainReader.unpack(request.subarray(commandName.length));
    return true;
  } catch {
    return false;
  }
}
