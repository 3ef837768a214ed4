// Import this before Colyseus's SDK, so that every client has the same socket on any Node.
import { WebSocket } from 'ws';

Object.assign(globalThis, { WebSocket });
