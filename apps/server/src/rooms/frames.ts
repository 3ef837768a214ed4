const BINARY = 0x82;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/** A WebSocket ping with nothing in it. */
const PING = [0x89, 0] as const;

/**
 * Messages as a server's WebSocket frames (RFC 6455, section 5.2), end to end, perhaps after a
 * ping. `ws` would make two writes of each message.
 */
export function framed(messages: readonly Uint8Array[], withPing: boolean): Buffer {
  let offset = withPing ? PING.length : 0;
  let size = offset;
  for (const { length } of messages) size += headerSize(length) + length;
  const bytes = Buffer.allocUnsafe(size);
  if (withPing) bytes.set(PING);

  for (const message of messages) {
    const { length } = message;
    const header = headerSize(length);
    bytes[offset] = BINARY;
    if (header === 2) {
      bytes[offset + 1] = length;
    } else if (header === 4) {
      bytes[offset + 1] = LENGTH_IN_2_BYTES;
      bytes.writeUInt16BE(length, offset + 2);
    } else {
      bytes[offset + 1] = LENGTH_IN_8_BYTES;
      bytes.writeBigUInt64BE(BigInt(length), offset + 2);
    }
    bytes.set(message, offset + header);
    offset += header + length;
  }
  return bytes;
}

function headerSize(length: number): 2 | 4 | 10 {
  if (length < LENGTH_IN_2_BYTES) return 2;
  return length < 2 ** 16 ? 4 : 10;
}
