// Import this before the SDK, which would otherwise use the WebSocket built into newer Node.
// Tests need the one from `ws`, which can be paused and cut.
import { WebSocket } from 'ws';

Object.assign(globalThis, { WebSocket });
