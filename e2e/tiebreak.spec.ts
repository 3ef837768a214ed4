import { fixDeals } from './support/own-server.ts';
import { button, expect, peek, says, standings, test } from './support/party.ts';
import { tour } from './support/tour.ts';

const ROUNDS_TO_A_DRAW = 20;
const names = ['Ann', 'Bob'];
const tiebreakOf = (host) => host.table.match.view.tiebreak;

async function moveOn(host) {
  await host.catchUp();
  await host.attempt({ type: 'next', turn: host.table.turn });
}

test('a drawn duel goes to a tiebreak, played by tapping faces', async ({ party }) => {
  await fixDeals(party);
  const tv = await party.host();
  const phones = await party.joinAll(...names);
  const host = await party.twinOf(tv, 'host');
  const players = await Promise.all(phones.map((phone) => party.twinOf(phone, 'seat')));
  await host.send({ type: 'chooseGame', game: 'duel' });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  for (const [name, value] of Object.entries({ suddenDeath: true }))
    await host.send({ type: 'setSetting', name, value });
  await host.sendNow({ type: 'start' });
  for (let round = 0; round < ROUNDS_TO_A_DRAW; round++) {
    for (const player of players) await player.act({ type: 'lock', move: 'guard' });
    await host.endBeat();
  }

  await says(tv, 'hides the duck under a hat');
  await host.catchUp();
  const { hider } = tiebreakOf(host);
  const seeker = 1 - hider;
  await button(tv, 'Hide the duck').click();
  await button(phones[hider], `Hide it under ${names[hider]}’s hat`).click();
  await says(phones[hider], 'You may lie');
  expect(await peek(phones[hider], /^The duck/)).toContain(`Under ${names[hider]}’s hat`);

  await phones[seeker].reload();
  await button(phones[seeker], `Aim at ${names[hider]}’s hat`).click();
  await expect(tv.getByRole('heading', { name: `${names[seeker]} wins` })).toBeVisible({
    timeout: 30_000,
  });
  await expect(standings(tv).first()).toContainText(`${names[seeker]} The duck`);
  await says(phones[hider], `${names[seeker]} found the duck`);
});

/** In the first round two seekers find the duck, and in the second it is kept. */
async function step({ host, players }) {
  const tiebreak = tiebreakOf(host);
  const { phase, round, hider, contenders } = tiebreak ?? {};
  const pick = (seat, target) => players[seat].act({ type: 'tiebreak', target });
  if (phase?.name === 'hide') return pick(hider, hider);
  if (phase?.name !== 'aim' || tiebreak.aims.length > 0) return moveOn(host);
  const seekers = contenders.filter((seat) => seat !== hider);
  for (const [order, seat] of seekers.entries()) {
    await pick(seat, round === 1 && order < 2 ? hider : seekers[(order + 3) % seekers.length]);
  }
}

test('every screen of a tiebreak between 13 fits', async ({ party }) => {
  const seen = await tour(party, {
    name: 'tiebreak',
    game: 'heist',
    seats: 13,
    settings: { rounds: 1, suddenDeath: true },
    checks: { brief: true },
    moment: ({ tiebreak }) => tiebreak && `${tiebreak.round}-${tiebreak.phase.name}`,
    step,
  });
  expect([...seen]).toEqual(expect.arrayContaining(['1-tied', '1-aim', '2-hide', 'curtain']));
});
