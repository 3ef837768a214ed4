import type { Duplex } from 'node:stream';
import { getMessageBytes, Protocol, ResponseStatus } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import { COMMAND, type Reply } from '@standoff/protocol';
import { unpack } from 'msgpackr';
import { WebSocket } from 'ws';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import { Allowance } from './allowance.ts';
import { PacedSocket } from './paced-socket.ts';
import { isPlainData } from './plain-data.ts';

/** A client that sends this many times its limit is not reading its refusals. */
const FLOOD_FACTOR = 10;
/** The page asks the time every two heartbeats, so a socket in use is never pinged for its own sake. */
const SILENT_HEARTBEATS = { pinged: 2.2, dropped: 3 };

const commandName = Buffer.from([0xa0 + COMMAND.length, ...Buffer.from(COMMAND)]);

/**
 * The class of the server's sockets. Colyseus answers a bad frame by disconnecting, or by throwing
 * where nothing catches it, so it is given only frames that it is known to handle. A request is
 * read here, and emitted as `COMMAND`, with its message and a function that answers it.
 */
export function guardedSocket(limits: Limits, metrics: Metrics): typeof WebSocket {
  return class GuardedSocket extends PacedSocket {
    readonly #commands = new Allowance(limits.messagesPerSecond);
    readonly #frames = new Allowance(limits.messagesPerSecond * FLOOD_FACTOR);
    #joined = false;
    #silence: NodeJS.Timeout | undefined;
    #lastChance: NodeJS.Timeout | undefined;

    override setSocket(stream: Duplex, ...rest: unknown[]): void {
      super.setSocket(stream, ...rest);
      this.#silence = setTimeout(
        () => this.#doubt(),
        SILENT_HEARTBEATS.pinged * limits.heartbeatMs,
      );
    }

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event === 'close') {
        clearTimeout(this.#silence);
        clearTimeout(this.#lastChance);
      } else if (event === 'message' || event === 'ping' || event === 'pong') {
        if (!this.#frames.take()) this.#drop('flood');
        if (this.#dropIfBehind() || this.readyState !== WebSocket.OPEN) return false;
        const isAdmitted = event !== 'message' || this.#admit(args[0] as Buffer);
        if (this.#joined) this.#trust();
        if (!isAdmitted) return false;
      }
      return super.emit(event, ...args);
    }

    override send(data: Buffer, options?: unknown, sent?: () => void): void {
      if (!this.#dropIfBehind()) super.send(data, options, sent);
    }

    #doubt(): void {
      const { pinged, dropped } = SILENT_HEARTBEATS;
      this.ping();
      this.#lastChance = setTimeout(
        () => (this.#joined ? this.terminate() : this.#drop('neverJoined')),
        (dropped - pinged) * limits.heartbeatMs,
      );
    }

    #trust(): void {
      clearTimeout(this.#lastChance);
      this.#silence?.refresh();
    }

    /** Whether the frame is one for Colyseus. */
    #admit(frame: Buffer): boolean {
      const code = frame[0];
      if (!this.#joined) {
        this.#joined = code === Protocol.JOIN_ROOM;
        return this.#joined;
      }
      if (code === Protocol.ROOM_REQUEST) this.#request(frame);
      return code === Protocol.LEAVE_ROOM || code === Protocol.PING;
    }

    #request(frame: Buffer): void {
      const cursor = { offset: 1 };
      const id = decode.number(frame, cursor);
      if (!Number.isSafeInteger(id)) return;
      const answer = (reply: Reply): void => {
        metrics.countReply(reply);
        this.send(getMessageBytes[Protocol.ROOM_RESPONSE](id, ResponseStatus.OK, reply));
      };
      if (this.#commands.take()) super.emit(COMMAND, readCommand(frame, cursor.offset), answer);
      else answer({ ok: false, reason: 'tooFast' });
    }

    #dropIfBehind(): boolean {
      const isBehind = this.bufferedAmount > limits.unreadBytes;
      if (isBehind) this.#drop('notReading');
      return isBehind;
    }

    #drop(reason: string): void {
      if (this.readyState === WebSocket.OPEN) metrics.countDrop(reason);
      this.terminate();
    }
  } as typeof WebSocket;
}

/** Undefined, which no table takes, unless the rest of the frame is a command made of plain data. */
function readCommand(frame: Buffer, offset: number): unknown {
  const isCommand = commandName.every((byte, index) => byte === frame[offset + index]);
  const payload = frame.subarray(offset + commandName.length);
  try {
    return isCommand && isPlainData(payload) ? unpack(payload) : undefined;
  } catch {
    return undefined;
  }
}
