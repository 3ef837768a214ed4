// boardgame.io with its default store, which is memory.
import type { AddressInfo } from 'node:net';
import { Server } from 'boardgame.io/server';
import { boardgameDuel } from './boardgame-game.ts';

// It hands `port` to `listen` as it is, and has no other way to be kept to loopback.
const port = { host: '127.0.0.1', port: 0 } as unknown as number;
const { appServer } = await Server({ games: [boardgameDuel], origins: false }).run({ port });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
