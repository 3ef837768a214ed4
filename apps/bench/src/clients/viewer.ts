import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { getMessageBytes, Protocol, ResponseStatus } from '@colyseus/core';
import { COMMAND, type HttpError, type ViewerCommand } from '@standoff/protocol';
import { WebSocket } from 'ws';
import { withRetries } from './device.ts';

/** A viewer matches no reply to its request, so all have one id. */
const REQUEST_ID = 0;
const ACCEPTED = Buffer.from(
  getMessageBytes[Protocol.ROOM_RESPONSE](REQUEST_ID, ResponseStatus.OK, { ok: true }),
);

interface Reservation {
  readonly processId: string;
  readonly roomId: string;
  readonly sessionId: string;
}

/** Somebody else's phone, as cheaply as it can be had: it reads every frame, and decodes none. */
export class Viewer {
  /** How many of its commands the server has accepted. */
  accepted = 0;
  readonly #socket: WebSocket;

  /** Looks the table up and joins it, as the page does. Gives the reason if it is turned away. */
  static async join(url: string, watchCode: string): Promise<Viewer | HttpError['error']> {
    await (await withRetries(() => fetch(`${url}/api/rooms/${watchCode}`))).text();
    const body = JSON.stringify({ seatToken: randomBytes(18).toString('base64url') });
    const response = await withRetries(() =>
      fetch(`${url}/matchmake/joinById/${watchCode}`, { method: 'POST', body }),
    );
    if (!response.ok) return ((await response.json()) as HttpError).error;
    const { processId, roomId, sessionId } = (await response.json()) as Reservation;
    const socket = new WebSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
    const [[code]] = await once(socket, 'message');
    if (code !== Protocol.JOIN_ROOM) throw new Error('a viewer with a reservation was refused');
    socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    return new Viewer(socket);
  }

  private constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.on('message', (frame: Buffer) => {
      if (frame[0] === Protocol.ROOM_RESPONSE && frame.equals(ACCEPTED)) this.accepted++;
    });
    socket.on('close', (code) => {
      throw new Error(`the server closed a viewer's socket with ${code}`);
    });
  }

  send(command: ViewerCommand): void {
    // A request is a message with an id after its first byte.
    const message = getMessageBytes.raw(Protocol.ROOM_DATA, COMMAND, command).subarray(1);
    this.#socket.send(Buffer.concat([Uint8Array.of(Protocol.ROOM_REQUEST, REQUEST_ID), message]));
  }
}
