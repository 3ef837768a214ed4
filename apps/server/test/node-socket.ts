// Import this before the SDK, which would otherwise use the WebSocket built into newer Node.
import { WebSocket } from 'ws';

/** The self-signed certificates of servers that tests have started. */
export const trustedCertificates: Buffer[] = [];

/** Tests can pause it, cut it, and read all that it has received. */
class RecordingSocket extends WebSocket {
  readonly frames: Buffer[] = [];

  constructor(url: string, options: object) {
    super(url, { ...options, ca: trustedCertificates });
    this.on('message', (data) => this.frames.push(Buffer.from(data as ArrayBuffer)));
  }
}

Object.assign(globalThis, { WebSocket: RecordingSocket });
