import { randomStream, seedFrom } from '../packages/rules/src/index.ts';
import { inspect } from './support/inspect.ts';
import { fixDeals } from './support/own-server.ts';
import { button, expect, test } from './support/party.ts';
import { gather, tableSizes, wander } from './support/tour.ts';

const MOST_STEPS = 2_000;
const longestWords = (seat) => `${seat} ${'Wow, what a way to go, and so young too!'}`;

async function partyOf(party, seats) {
  await fixDeals(party);
  const table = await gather(party, { game: 'duel', seats });
  await table.host.send({ type: 'choosePreset', preset: 'party' });
  for (const [seat, player] of table.players.entries())
    await player.send({ type: 'setLastWords', text: longestWords(seat) });
  return { ...table, random: randomStream(seedFrom('party')) };
}

/** Plays the next match, and calls a break, so that the party waits while it is looked at. */
async function playOut(table) {
  const { host, tv, phone } = table;
  // Nobody looks at the match, and drawing it at this speed is most of the cost.
  for (const page of [tv, phone]) await page.goto('about:blank');
  await host.sendNow({ type: 'start' });
  for (let steps = 0; steps < MOST_STEPS && !host.table.match.winners; steps++) {
    await wander(table, ({ type }) => type !== 'haunt');
    await host.catchUp();
  }
  expect(host.table.match.winners).not.toBeNull();
  await host.send({ type: 'pause' });
  await host.sendNow({ type: 'endMatch' });
  for (const page of [tv, phone]) await page.goBack();
}

for (const [seats, { checks }] of [
  [3, tableSizes.fewest],
  [16, tableSizes.most],
]) {
  test(`every screen between the matches of a party of ${seats} fits`, async ({ party }) => {
    const table = await partyOf(party, seats);
    const { tv, phone, host, players } = table;
    const look = async (heading, name) => {
      for (const page of [tv, phone])
        await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      await inspect(tv, 'tv', `party-${seats}-${name}`, checks);
      await inspect(phone, 'phone', `party-${seats}-${name}`, checks);
    };
    await host.send({ type: 'startParty', minutes: 15 });
    await host.send({ type: 'pause' });
    await look('Vote for the first game', 'first');
    await playOut(table);
    await look('Vote for the next game', 'next');
    while (!host.party.isFinale) await playOut(table);
    await look('Vote for the finale', 'finale');
    await playOut(table);
    const { id } = host.lastWords.spoken.find(
      ({ player }) => player !== players[1].identity.player,
    );
    await players[1].send({ type: 'voteLastWords', id });
    await look('Vote for the best last words', 'words');
    await button(tv, 'Move on').click();
    await look('Tonight’s awards', 'awards');
  });
}
