import { getMessageBytes, Protocol, ResponseStatus } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import { COMMAND, type Reply, type TableRefusal } from '@standoff/protocol';
import { WebSocket } from 'ws';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import { Allowance } from './allowance.ts';
import { PacedSocket } from './paced-socket.ts';
import { isPlainData } from './plain-data.ts';

/** A client that sends this many times its limit is not reading its refusals. */
const FLOOD_FACTOR = 10;
const JOIN_WITHIN_HEARTBEATS = 3;

const commandName = Buffer.from([0xa0 + COMMAND.length, ...Buffer.from(COMMAND)]);

/**
 * The class of the server's sockets. Colyseus answers a bad frame by disconnecting, or by throwing
 * where nothing catches it, so only frames that it is known to handle are let through.
 */
export function guardedSocket(limits: Limits, metrics: Metrics): typeof WebSocket {
  return class GuardedSocket extends PacedSocket {
    readonly #commands = new Allowance(limits.messagesPerSecond);
    readonly #frames = new Allowance(limits.messagesPerSecond * FLOOD_FACTOR);
    #joined = false;
    #heartbeats = 0;

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event === 'message' || event === 'ping' || event === 'pong') {
        if (!this.#frames.take()) this.#drop('flood');
        if (this.readyState !== WebSocket.OPEN) return false;
      }
      if (event === 'message' && !this.#admit(args[0] as Buffer)) return false;
      return super.emit(event, ...args);
    }

    override send(data: Buffer, options?: unknown, sent?: (error?: Error) => void): void {
      if (!this.#dropIfBehind()) super.send(data, options, sent);
    }

    override ping(): void {
      if (!this.#joined && ++this.#heartbeats > JOIN_WITHIN_HEARTBEATS) this.#drop('neverJoined');
      else if (!this.#dropIfBehind()) super.ping();
    }

    #admit(frame: Buffer): boolean {
      const [code] = frame;
      if (!this.#joined) {
        this.#joined = code === Protocol.JOIN_ROOM;
        return this.#joined;
      }
      if (code !== Protocol.ROOM_REQUEST) {
        return code === Protocol.LEAVE_ROOM || code === Protocol.PING;
      }
      const cursor = { offset: 1 };
      const id = decode.number(frame, cursor);
      if (!Number.isSafeInteger(id)) return false;
      const payloadAt = cursor.offset + commandName.length;
      const isCommand = frame.subarray(cursor.offset, payloadAt).equals(commandName);
      if (!this.#commands.take()) return this.#refuse(id, 'tooFast');
      return (
        (isCommand && isPlainData(frame.subarray(payloadAt))) || this.#refuse(id, 'badMessage')
      );
    }

    #refuse(id: number, reason: TableRefusal): false {
      const reply: Reply = { ok: false, reason };
      metrics.countReply(reply);
      this.send(getMessageBytes[Protocol.ROOM_RESPONSE](id, ResponseStatus.OK, reply), {});
      return false;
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
