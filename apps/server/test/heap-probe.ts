// A server alone in its process, so that its heap can be weighed. Its parent moves its clock.
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { defaultLimits } from '../src/limits.ts';
import { startServer } from '../src/server.ts';
import { openDatabase } from '../src/store/database.ts';
import { SqliteStore } from '../src/store/sqlite.ts';
import { FakeClock } from './fake-clock.ts';

const [dataDir] = process.argv.slice(2);
const clock = new FakeClock();
const { bound } = await startServer({
  port: 0,
  host: '127.0.0.1',
  webDir: dataDir,
  log: pino({ level: 'error' }, process.stderr),
  clock,
  limits: { ...defaultLimits, roomsPerAddress: 1e6, requestsPerMinute: 1e6, heartbeatMs: 600_000 },
  openStore: () => new SqliteStore(openDatabase(dataDir)),
});

process.on('message', async ({ advance }) => {
  await clock.advance(advance);
  // What one collection finalises, the next can free.
  for (let pass = 0; pass < 3; pass++) await setImmediate().then(() => globalThis.gc());
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
  process.send({ heap: process.memoryUsage().heapUsed, timers, alarms: clock.alarms.size });
});
console.log(`http://127.0.0.1:${bound.port}/`);
