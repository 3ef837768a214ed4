import { Protocol, ResponseStatus } from '@colyseus/core';
import { encode } from '@colyseus/schema';
import type { Reply, ServerMessages } from '@standoff/protocol';
import { Packr, RESERVE_START_SPACE } from 'msgpackr';

/** It never writes over what it has given out, so its bytes need no copy. */
const packr = new Packr({ useRecords: false });
/** The longest: a code, a request's id and a status, or a code and the name of a message. */
const header = new Uint8Array(32);
const cursor = { offset: 0 };

let last: { readonly message: object; readonly bytes: Buffer } | undefined;

/** As Colyseus would send it. A message that goes to many in a row is encoded once. */
export function encodeMessage<Type extends keyof ServerMessages>(
  type: Type,
  message: ServerMessages[Type],
): Buffer {
  if (last?.message !== message) {
    beginHeader(Protocol.ROOM_DATA);
    encode.string(header, type, cursor);
    last = { message, bytes: afterHeader(message) };
  }
  return last.bytes;
}

export function encodeReply(requestId: number, reply: Reply): Buffer {
  beginHeader(Protocol.ROOM_RESPONSE);
  encode.number(header, requestId, cursor);
  header[cursor.offset++] = ResponseStatus.OK;
  return afterHeader(reply);
}

function beginHeader(code: number): void {
  header[0] = code;
  cursor.offset = 1;
}

function afterHeader(payload: object): Buffer {
  const bytes = packr.pack(payload, RESERVE_START_SPACE | cursor.offset);
  for (let index = 0; index < cursor.offset; index++) bytes[index] = header[index] ?? 0;
  return bytes;
}
