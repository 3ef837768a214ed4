// @module-tag long
import { gameIds, games, randomStream, range, replay, seedFrom } from '@standoff/rules';
import { expect, test, vi } from 'vitest';
import { ChaosTable } from './chaos-table.ts';
import { bundled, childServer, serverArgs } from './child-server.ts';
import { scratchDir } from './scratch.ts';
import { storedTables } from './stored.ts';

const TABLES = 50;
const KILLS = 20;
const rounds = range(1, Number(process.env.CHAOS_ROUNDS ?? 1));
const bundle = bundled();
/** Fifty tables play here as fast as they can, from one address, and may wait their turn to run. */
const flags = ['--limit', 'messagesPerSecond=100000,requestsPerMinute=100000,heartbeatMs=60000'];

test.each(rounds)(
  'fifty tables lose no acknowledged move to cut connections and twenty kills (seed %i)',
  { timeout: 600_000 },
  async (round) => {
    // The SDK remarks on every connection that a kill catches half made.
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const seed = seedFrom(`chaos ${round}`);
    const random = randomStream(seed);
    const dataDir = scratchDir();
    const tables = range(1, TABLES).map(
      (n) => new ChaosTable(gameIds[n % gameIds.length], randomStream(seed, n)),
    );

    for (let life = 0; life <= KILLS; life++) {
      const { url, kill, output } = await childServer(serverArgs(bundle, dataDir, flags));
      const live = tables.filter(({ ending }) => !ending);
      await Promise.all(live.map((table) => (life === 0 ? table.open(url) : table.rejoin(url))));

      let movesLeft = life < KILLS ? random.int(20, 250) : Number.POSITIVE_INFINITY;
      function onMove() {
        if (--movesLeft === 0) void kill('SIGKILL');
      }
      function unlessKilled(error: unknown) {
        if (movesLeft > 0) throw error;
      }
      await Promise.all(live.map((table) => table.play(onMove).catch(unlessKilled)));
      expect(movesLeft <= 0, 'killed in the middle of play').toBe(life < KILLS);
      await kill('SIGKILL');
      expect(output.stderr).not.toContain('"level":50');
    }

    const stored = await storedTables(dataDir);
    for (const table of tables) {
      const { record, log } = stored.get(table.code);
      const entries = log.map((line) => JSON.parse(line));
      const game = games[table.game];
      const { state } = replay(game, JSON.parse(record).match.header, entries);
      expect(table.ending.match.winners).toEqual(game.outcome(state).winners);
      expect(table.ending.match.view).toEqual(game.publicView(state));
      expect(table.accountsFor(entries), `${table.game} at ${table.code}`).toBe(true);
    }
    expect(tables.filter(({ cuts }) => cuts > 0).length).toBeGreaterThan(TABLES / 4);
  },
);

test('the accounting notices a move that is lost, doubled or out of order', () => {
  const table = new ChaosTable('duel', randomStream(seedFrom('')));
  const [a, b, c] = [0, 1, 2].map((actor) => ({ type: 'act', actor }));
  table.attempts.push(...[a, b, c].map((move) => ({ move, acknowledged: move !== b })));
  const logs = [
    [a, b, c],
    [a, c],
    [a, b],
    [a, a, c],
    [a, b, b, c],
    [c, a],
  ];
  expect(logs.map((log) => table.accountsFor(log))).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});
