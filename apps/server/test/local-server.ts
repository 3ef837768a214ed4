import type { CreatedRoom } from '@standoff/protocol';
import { onTestFinished } from 'vitest';
import { defaultLimits, type Limits } from '../src/limits.ts';
import { type ServerOptions, startServer } from '../src/server.ts';
import { openDatabase } from '../src/store/database.ts';
import { SqliteStore } from '../src/store/sqlite.ts';
import { Device, newSeatToken } from './device.ts';
import { FakeClock } from './fake-clock.ts';
import { countingSeeds, recordedLog, scratchDir } from './scratch.ts';

type Options = Partial<Omit<ServerOptions, 'limits' | 'clock'>> & {
  limits?: Partial<Limits>;
  dataDir?: string;
};

/** A real server in this process, on loopback, whose tables keep a fake clock. */
export async function localServer({ dataDir = scratchDir(), limits, ...options }: Options = {}) {
  const clock = new FakeClock();
  const { log, lines, errors } = recordedLog();
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    webDir: dataDir,
    log,
    clock,
    newSeed: countingSeeds(),
    // Under a fake clock, a tap that waited for a measured round trip would wait for ever.
    // A heartbeat is on the real clock, and would put a frame among those that a test compares.
    limits: { ...defaultLimits, lagAllowanceMs: 0, heartbeatMs: 600_000, ...limits },
    openStore: () => new SqliteStore(openDatabase(dataDir, log)),
    ...options,
  });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(stop);
  const {
    bound: { port },
    restored,
  } = server;
  return { url: `http://127.0.0.1:${port}`, port, restored, dataDir, clock, lines, errors, stop };
}

export function post(url: string, body?: unknown, headers = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return fetch(url, { method: 'POST', body: text, headers });
}

export async function createRoom(url: string, setup?: object): Promise<CreatedRoom> {
  const response = await post(`${url}/api/rooms`, setup);
  if (response.status !== 201) throw new Error(await response.text());
  return response.json();
}

async function seatPhone(url: string, code: string, name: string) {
  const phone = await Device.join(url, code, { seatToken: newSeatToken() });
  await phone.must({ type: 'sit', name });
  return phone;
}

/** A table with a host's screen and `seats` phones, in the lobby. */
export async function gather(url: string, seats = 2, setup?: object) {
  const { code, hostToken } = await createRoom(url, setup);
  const host = await Device.join(url, code, { hostToken });
  const phones: Device[] = [];
  for (let seat = 0; seat < seats; seat++)
    phones.push(await seatPhone(url, code, `Player ${seat}`));
  const sync = () => Promise.all([host, ...phones].map((device) => device.sync()));
  await sync();
  async function start() {
    await host.must({ type: 'start', turn: host.table.turn });
    await sync();
  }
  return { code, hostToken, host, phones, sync, start };
}

export async function startedMatch(url: string, seats = 2, setup: object = { game: 'duel' }) {
  const party = await gather(url, seats, setup);
  await party.start();
  return party;
}

export function lock(move: string) {
  return { type: 'lock', move };
}
