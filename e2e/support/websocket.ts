import WebSocket from 'ws';

// The Colyseus SDK expects the global that came with Node 22.
globalThis.WebSocket ??= WebSocket;
