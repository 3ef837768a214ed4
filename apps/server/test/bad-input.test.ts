// @module-tag long
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { badFrames, badMessages, badRequests } from './bad-input.ts';
import { bundled, childServer, serverArgs } from './child-server.ts';
import { Device, newSeatToken } from './device.ts';
import { lock, startedMatch } from './local-server.ts';
import { rawRequest } from './raw.ts';
import { scratchDir } from './scratch.ts';
import { storedTables } from './stored.ts';

const BATCHES = 100;
const perBatch = { host: 250, player: 250, stranger: 250, frames: 150, requests: 100 };
const bundle = bundled();
/** With the usual rates, nearly all of it would be turned away unread. */
const rates = 'messagesPerSecond=1000000,requestsPerMinute=1000000,wrongCodesPerTenMinutes=1000000';
const flags = ['--trust-proxy', '--limit', `${rates},heartbeatMs=60000`];

async function untimedDuel(url: string) {
  const party = await startedMatch(url);
  await party.host.must({ type: 'setTempo', pace: 'untimed' });
  await party.sync();
  return party;
}

/** Both charge, which hurts nobody, and the host moves on to the next round. */
async function playRound({ host, phones, sync }) {
  const { turn, match } = host.table;
  for (const phone of phones) expect(await phone.act(lock('charge'))).toEqual({ ok: true });
  // The reveal may have passed by itself, and then this is stale.
  await host.send({ type: 'next', turn: turn + 1 });
  await sync();
  expect(host.table.match.view.round).toBe(match.view.round + 1);
}

test('100,000 bad messages and requests crash nothing and change nothing, while a table plays on', {
  timeout: 600_000,
}, async () => {
  const dataDir = scratchDir();
  const args = ['--max-old-space-size=96', ...serverArgs(bundle, dataDir, flags)];
  const { url, output } = await childServer(args);
  const [target, beside] = [await untimedDuel(url), await untimedDuel(url)];
  const { code, host, phones } = target;
  const stranger = await Device.join(url, code, { seatToken: newSeatToken() });
  const senders = { host, player: phones[0], stranger };
  const before = (await storedTables(dataDir)).get(code);
  phones[1].arrivals = [];

  let sent = 0;
  for (let seed = 0; seed < BATCHES; seed++) {
    function sample(arbitrary, kind: string) {
      sent += perBatch[kind];
      return fc.sample(arbitrary, { seed, numRuns: perBatch[kind] });
    }
    for (const frame of sample(badFrames, 'frames')) stranger.socket.send(frame);
    // Or the answer to one of those might be taken for the answer to a request.
    await new Promise((resolve) => stranger.socket.once('pong', resolve).ping());

    const messages = Object.entries(senders).flatMap(([role, device]) =>
      sample(badMessages[role], role).map(async (message) => {
        const { ok, reason } = await device.send(message);
        if (ok !== false || reason === 'serverFault')
          expect.fail(`${role}: ${fc.stringify(message)}`);
      }),
    );
    const requests = sample(badRequests(code), 'requests').map(async ({ lines, body }) => {
      const status = await rawRequest(url, lines, body);
      if (status !== null && (status < 400 || status >= 500)) expect.fail(`${status}: ${lines}`);
    });
    await Promise.all([...messages, ...requests, playRound(beside)]);
  }

  expect(sent).toBe(100_000);
  await target.sync();
  const after = await storedTables(dataDir);
  expect([after.size, after.get(code)]).toEqual([2, before]);
  expect(phones[1].arrivals).toEqual([]);
  expect(output.stderr.trimEnd().split('\n')).toEqual([expect.stringContaining('serving')]);
  await playRound(target);
});
