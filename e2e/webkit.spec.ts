import { games, randomStream, seedFrom } from '../packages/rules/src/index.ts';
import { fixDeals } from './support/own-server.ts';
import { expect, PHONE, TV, test } from './support/party.ts';
import { wander } from './support/tour.ts';
import { openWebKit } from './support/webkit.ts';

test.skip(process.platform !== 'linux', 'WebKitGTK runs only on Linux');

test('in WebKit, a phone wins a duel, and every game fits it and the stage', async ({ party }) => {
  await fixDeals(party);
  const opener = await party.host();
  const host = await party.twinOf(opener, 'host');
  await opener.close();
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });

  const webkit = await openWebKit(party);
  const phone = await webkit.device(party.code, PHONE);
  await phone.fill('Your name', 'Ada');
  await phone.tap('Take a seat');
  await phone.shows('Ada');
  await expect.poll(() => host.table.players.length).toBe(1);
  const tv = await webkit.device(`${party.code}/display`, TV);
  const ben = await party.extra('Ben');

  async function look(name, words) {
    for (const [kind, device] of Object.entries({ phone, tv })) {
      await device.shows(words);
      await device.inspect(`${name} on the ${kind}`);
    }
    await webkit.keepPicture(name);
  }
  await look('lobby', 'Ben');

  await host.sendNow({ type: 'start' });
  for (let round = 1; round <= 6; round++) {
    await tv.shows(`Round ${round}`);
    if (round === 2) await look('duel', 'Round 2');
    await phone.tap(round % 2 === 1 ? 'Charge' : 'Blast');
    await expect.poll(() => host.table.match.view.locked[0]).toBe(true);
    await ben.act({ type: 'lock', move: round % 2 === 1 ? 'guard' : 'charge' });
    await host.endBeat();
  }
  await phone.shows('You win');
  await tv.shows('Ada wins');
  await look('curtain', '3 hits');

  const players = [await party.twinOf({ evaluate: phone.run.bind(phone) }, 'seat'), ben];
  for (const name of ['Cy', 'Dee']) players.push(await party.extra(name));
  const [ada] = players;
  for (const game of Object.keys(games).filter((id) => id !== 'duel')) {
    await host.sendNow({ type: 'endMatch' });
    await host.send({ type: 'chooseGame', game });
    await host.sendNow({ type: 'start' });
    const table = { host, players, random: randomStream(seedFrom(game)) };
    await expect(async () => {
      await ada.catchUp();
      if (ada.choices.length === 0) await wander(table);
      expect(ada.choices).not.toEqual([]);
    }).toPass({ intervals: [0], timeout: 20_000 });
    for (const device of [phone, tv]) await device.has(`[data-mood="${game}"] .seat`);
    await look(game, 'Dee');
  }
});
