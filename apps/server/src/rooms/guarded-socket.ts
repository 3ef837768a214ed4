import type { Duplex } from 'node:stream';
import { Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import { COMMAND, type Reply } from '@standoff/protocol';
import { WebSocket } from 'ws';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import type { Clock } from '../table/clock.ts';
import { Allowance } from './allowance.ts';
import { type Beating, Heartbeat } from './heartbeat.ts';
import { encodeMessage, encodeReply } from './messages.ts';
import { PacedSocket } from './paced-socket.ts';
import { readPlainData } from './plain-data.ts';

/** A client that sends this many times its limit is not reading its refusals. */
const FLOOD_FACTOR = 10;

const commandName = [0xa0 + COMMAND.length, ...Buffer.from(COMMAND)];

/**
 * The class of the server's sockets. Colyseus answers a bad frame by disconnecting, or by throwing
 * where nothing catches it, so it is given only frames that it is known to handle. A request is
 * read here, and emitted as `COMMAND`, with its message and a function that answers it.
 */
export function guardedSocket(limits: Limits, metrics: Metrics, clock: Clock): typeof WebSocket {
  const heartbeat = new Heartbeat(limits.heartbeatMs);
  let time = { now: 0 };
  /** The same for a whole group of sockets, and so encoded once. */
  function timeMessage(): Buffer {
    if (time.now !== clock.now()) time = { now: clock.now() };
    return encodeMessage('time', time);
  }

  return class GuardedSocket extends PacedSocket implements Beating {
    readonly #commands = new Allowance(limits.messagesPerSecond);
    readonly #frames = new Allowance(limits.messagesPerSecond * FLOOD_FACTOR);
    #joined = false;
    #beats = 0;
    #owesAnswer = false;

    override setSocket(stream: Duplex, ...rest: unknown[]): void {
      super.setSocket(stream, ...rest);
      heartbeat.add(this);
    }

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event === 'close') {
        heartbeat.delete(this);
      } else if (event === 'message' || event === 'ping' || event === 'pong') {
        if (!this.#frames.take()) this.#drop('flood');
        if (this.#dropIfBehind() || this.readyState !== WebSocket.OPEN) return false;
        const isAdmitted = event !== 'message' || this.#admit(args[0] as Buffer);
        if (this.#joined) this.#owesAnswer = false;
        if (!isAdmitted) return false;
      }
      return super.emit(event, ...args);
    }

    override send(data: Buffer, options?: unknown, sent?: () => void): void {
      if (!this.#dropIfBehind()) super.send(data, options, sent);
    }

    /** Every second beat pings it, and the next drops it unless it has been heard from. */
    beat(): void {
      if (this.#owesAnswer) {
        if (this.#joined) this.terminate();
        else this.#drop('neverJoined');
      } else if (++this.#beats % 2 === 0) {
        this.#owesAnswer = true;
        if (this.#joined) this.pingWith(timeMessage());
      }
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
        this.send(encodeReply(id, reply));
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
  try {
    return isCommand ? readPlainData(frame, offset + commandName.length) : undefined;
  } catch {
    return undefined;
  }
}
