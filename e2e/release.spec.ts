// A client from a release plays on this server.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { games, randomStream, seedFrom } from '../packages/rules/src/index.ts';
import { builtRelease, releasedGames, releases } from '../scripts/lib/release.mjs';
import { test } from './support/own-server.ts';
import { button, expect, standings } from './support/party.ts';

const MOST_STEPS = 1_500;

for (const commit of releases) {
  test(`the client of ${commit} plays each game to its end`, async ({ party, server }) => {
    const release = builtRelease(commit);
    rmSync(server.webDir, { recursive: true });
    cpSync(join(release, 'dist/web'), server.webDir, { recursive: true });
    server.flags = ['--limit', 'messagesPerSecond=1000'];
    await server.start();
    // The seats without a browser use the release's SDK, schema and rules too. Playwright cannot
    // be loaded twice, so with the release's copy gone they find this checkout's.
    rmSync(join(release, 'node_modules/@playwright'), { recursive: true, force: true });
    const { Extra } = await import(join(release, 'e2e/support/extra.ts'));
    party.connect = async (credentials) => {
      party.extras.push(await Extra.join(party.baseURL, party.code, credentials));
      return party.extras.at(-1);
    };

    const tv = await party.host();
    const phone = await party.join('Ada');
    const host = await party.twinOf(tv, 'host');
    const players = [await party.twinOf(phone, 'seat'), await party.extra('Ben')];
    await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
    const random = randomStream(seedFrom(commit));

    for (const game of releasedGames) {
      await host.send({ type: 'chooseGame', game });
      await button(tv, /^Start /).waitFor();
      while (players.length < games[game].seats(host.table.settings).min) {
        players.push(await party.extra(`Guest ${players.length}`));
      }
      await button(tv, /^Start /).click();
      await expect.poll(() => host.table.match).not.toBeNull();
      if (game === 'duel') {
        await button(phone, /^Charge/).click();
        await expect.poll(() => host.table.match.view.locked).toEqual([true, false]);
      }
      for (let steps = 0; !host.table.match.winners; steps++) {
        expect(steps).toBeLessThan(MOST_STEPS);
        const { turn } = host.table;
        for (const player of players) {
          await player.catchUp();
          if (player.choices.length === 0) continue;
          await player.attempt({ type: 'act', turn, action: random.pick(player.choices) });
        }
        await host.attempt({ type: 'next', turn });
      }
      for (const page of [tv, phone]) await expect(standings(page).first()).toBeVisible();
    }
    await host.catchUp();
    expect(host.table.evening.matches.map(({ game }) => game)).toEqual(releasedGames);
  });
}
