// @module-tag long
// What users stored with a release opens whole on this server.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { games, randomStream, readSavedMatch, seedFrom, verifyMatch } from '@standoff/rules';
import { describe, expect, test } from 'vitest';
import { builtRelease, releasedGames, releases } from '../../../scripts/lib/release.mjs';
import { bundled, childServer, serverArgs } from './child-server.ts';
import { Device } from './device.ts';
import { gather } from './local-server.ts';
import { scratchDir } from './scratch.ts';

const bundle = bundled();
const flags = ['--limit', 'messagesPerSecond=10000'];
const MOST_STEPS = 2_000;
const random = randomStream(seedFrom('release'));

async function move({ phones, sync }, seat) {
  const { game, match } = phones[seat].table;
  if (match.winners) return;
  // The release's own server sends some views without the settings that today's rules look for.
  const view = { settings: {}, ...match.view };
  const choices = games[game].choices(view, phones[seat].secrets.view, seat);
  if (choices.length > 0) await phones[seat].act(random.pick(choices));
  await sync();
}

async function playOut(party) {
  for (let count = 1; !party.host.table.match.winners; count++) {
    expect(count).toBeLessThan(MOST_STEPS);
    for (const seat of party.phones.keys()) await move(party, seat);
    await party.host.send({ type: 'next', turn: party.host.table.turn });
    await party.sync();
  }
}

/** A table with one match finished, and a second paused after a move. */
async function tableInMidMatch(url, game) {
  const party = await gather(url, game === 'duel' ? 2 : 4, { game });
  await party.host.must({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await party.start();
  await playOut(party);
  await party.start();
  await move(party, 1);
  await party.host.must({ type: 'pause' });
  await party.sync();
  return party;
}

function seenBy({ table, identity, secrets }) {
  const { clock, ...match } = table.match;
  return { table: { ...table, match }, identity, secrets: secrets.view };
}

async function replayOf(url, { host }) {
  const [{ replay }] = host.table.evening.matches;
  return (await fetch(`${url}/api/replays/${replay}`)).text();
}

describe.each(releases)('a data folder of %s', (commit) => {
  test.each(['SIGTERM', 'SIGKILL'])(
    'opens whole after %s, and its matches go on',
    async (signal) => {
      const dataDir = scratchDir();
      const release = join(builtRelease(commit), 'dist/standoff.js');
      const old = await childServer(serverArgs(release, dataDir, flags));
      const tables = [];
      for (const game of releasedGames) {
        const party = await tableInMidMatch(old.url, game);
        const devices = [party.host, ...party.phones];
        tables.push({
          ...party,
          devices,
          seen: devices.map(seenBy),
          replay: await replayOf(old.url, party),
        });
      }
      await old.kill(signal);
      const hasJournal = () => readdirSync(dataDir).some((name) => name.includes('-moves-'));
      expect(hasJournal()).toBe(signal === 'SIGKILL');

      const { url } = await childServer(serverArgs(bundle, dataDir, flags));
      expect(hasJournal()).toBe(false);
      for (const { code, devices, seen, replay } of tables) {
        const back = await Promise.all(
          devices.map(({ credentials }) => Device.join(url, code, credentials)),
        );
        const [host, ...phones] = back;
        const party = {
          host,
          phones,
          sync: () => Promise.all(back.map((device) => device.sync())),
        };
        await party.sync();
        // A view may have gained fields since.
        expect(back.map(seenBy)).toMatchObject(seen);
        expect(await replayOf(url, party)).toBe(replay);
        expect(verifyMatch(readSavedMatch(replay))).toMatchObject({ ok: true });

        await host.must({ type: 'resume' });
        await playOut(party);
        expect(host.table.evening.matches).toHaveLength(2);
      }
    },
  );
});
