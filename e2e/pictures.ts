// Retakes the docs' pictures from real matches, and the client's own. Run it with `npm run pictures`.
import { readFileSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { randomStream, seedFrom } from '../packages/rules/src/index.ts';
import { film } from './support/film.ts';
import { gatherHeats } from './support/heats.ts';
import { fixDeals } from './support/own-server.ts';
import { expect, says, TV, test } from './support/party.ts';
import { gather, wander } from './support/tour.ts';

const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Femi'];

const next = ({ host }) => host.sendNow({ type: 'next' });

async function aim({ players }, targets) {
  for (const [seat, target] of targets.entries()) await players[seat].act({ type: 'aim', target });
}

/** Each plays up to a telling moment, and gives words that the phone shows there. */
const scenes = {
  async duel(table) {
    const lock = (seat, move) => table.players[seat].act({ type: 'lock', move });
    await Promise.all([lock(0, 'charge'), lock(1, 'charge')]);
    await next(table);
    await Promise.all([lock(0, 'blast'), lock(1, 'charge')]);
    return 'Ada hits Ben';
  },
  async heist(table) {
    await aim(table, [2, 0, 3, 5, 1, 0]);
    return 'You are aiming at Cy';
  },
  async cowboys(table) {
    await next(table);
    await aim(table, [2, 3, 4, 0, 1]);
    for (const _phase of ['aim', 'count', 'draw']) await next(table);
    await table.phone.getByRole('button', { name: 'Look at your hand' }).click();
    return 'Play one card';
  },
  async diplomats(table) {
    await next(table);
    await table.players[1].act({ type: 'grab' });
    return 'Ben';
  },
  async jiangju(table) {
    await next(table);
    await aim(table, [2, 3, 0, 1, 2]);
    for (const _phase of ['draw', 'drawn']) await next(table);
    await table.players[1].act({ type: 'cock' });
    return 'Ben cocks';
  },
};

const seats = { duel: 2, heist: 6, cowboys: 5, diplomats: 4, jiangju: 5 };

const MOST_STEPS = 2_000;

/** All have one height, so that a TV and a phone can stand side by side. */
async function snap(page, name) {
  await page.evaluate(() => document.fonts.ready);
  await sharp(await page.screenshot())
    .resize({ height: 405 })
    .webp({ quality: 85 })
    .toFile(`docs/pictures/${name}.webp`);
}

// A film needs the machine to itself.
test.describe.configure({ mode: 'default' });

test('the README’s animation', async ({ party }) => {
  const path = 'docs/pictures/heist.webp';
  await fixDeals(party);
  const { tv, phone, host, players } = await gather(party, { game: 'heist', names, seats: 6 });
  const display = await party.device(TV, { reducedMotion: 'no-preference' });
  await display.goto(`${party.code}/display`);
  await Promise.all([tv.close(), phone.close()]);
  await host.send({ type: 'setTempo', narrator: 'automatic', pace: 'quick' });
  await host.sendNow({ type: 'start' });
  await expect(display.locator('.director')).toBeVisible();

  await film(display, path, async () => {
    for (const [seat, target] of [2, 0, 3, 5, 2, 0].entries()) {
      await display.waitForTimeout(450);
      await players[seat].act({ type: 'aim', target });
    }
    await display.waitForTimeout(1_000);
    await players[1].act({ type: 'flee' });
    await display.waitForTimeout(1_200);
    for (const player of players.toSpliced(1, 1)) await player.act({ type: 'stay' });
    await display.locator('[data-shot=payoff]').waitFor({ timeout: 60_000 });
    await display.waitForTimeout(2_500);
  });
  expect(statSync(path).size).toBeLessThan(3_000_000);
});

test('the README’s phones', async ({ party }) => {
  const phones = [];
  for (const [game, play] of Object.entries(scenes)) {
    const table = await gather(party, { game, names, seats: seats[game] });
    await table.phone.evaluate(() => localStorage.setItem('standoff.guidance', 'off'));
    await table.phone.setViewportSize({ width: 360, height: 700 });
    await table.host.sendNow({ type: 'start' });
    await says(table.phone, await play(table));
    await table.phone.evaluate(() => document.fonts.ready);
    phones.push(await table.phone.screenshot());
  }

  const sheet = await party.device({ width: 1860, height: 720 });
  const images = phones.map(
    (png) =>
      `<img src="data:image/png;base64,${png.toString('base64')}" style="border-radius:18px">`,
  );
  await sheet.setContent(
    `<body style="margin:10px;display:flex;gap:10px;background:#000">${images.join('')}`,
  );
  await sheet.screenshot({ path: 'docs/pictures/phones.jpg' });
});

test('the host’s guide', async ({ party }) => {
  await fixDeals(party);
  const table = await gather(party, { game: 'heist', names, seats: 5, fromTheSofa: true });
  const { tv, phone, host, players } = table;
  await host.send({ type: 'choosePreset', preset: 'party' });
  await host.send({ type: 'setTempo', narrator: 'automatic', pace: 'normal' });
  async function vote(...games) {
    for (const [seat, game] of games.entries()) await players[seat].send({ type: 'vote', game });
  }

  await vote('heist', 'cowboys', 'heist');
  await expect(phone.getByRole('radio', { name: 'The Heist' })).toBeChecked();
  await tv.mouse.move(0, 0);
  await snap(tv, 'lobby');

  await host.send({ type: 'startParty', minutes: 30 });
  await expect(phone.getByRole('heading', { name: 'Vote for the first game' })).toBeVisible();
  await snap(phone, 'vote');

  await host.sendNow({ type: 'start' });
  await aim(table, [2, 0, 3, 0, 1]);
  await says(phone, 'You are aiming at Cy');
  await snap(tv, 'match');
  await snap(phone, 'match-phone');

  const random = randomStream(seedFrom('guide'));
  for (let steps = 0; steps < MOST_STEPS && !host.table.match.winners; steps++) {
    await wander({ ...table, random }, ({ type }) => type === 'aim');
    await host.catchUp();
  }
  await host.sendNow({ type: 'endMatch' });
  await vote('cowboys', 'duel', 'cowboys');
  await expect(tv.getByRole('heading', { name: 'Vote for the next game' })).toBeVisible();
  await expect(phone.getByRole('radio', { name: 'Space Cowboys' })).toBeChecked();
  await snap(tv, 'standings');
});

test('heats', async ({ party }) => {
  const { tv, host, playUntil, look } = await gatherHeats(party, 'cowboys', 64);
  const isShooting = ({ view }) => view.phase.name === 'volley' && view.round === 4;
  await playUntil(() => isShooting(host.heats[0]));
  await look('heats', () => snap(tv, 'heats'));
});

test('the link preview and the icons', async ({ party }) => {
  const folder = 'apps/web/public';
  const home = await party.device({ width: 1200, height: 630 }, { bypassCSP: true });
  await home.goto('./');
  await home.addStyleTag({
    content: `body::after { display: none }
      .home-hero { position: fixed; inset: 0; z-index: 1; font-size: 24px }`,
  });
  await expect(home.getByRole('heading', { name: 'Standoff' })).toBeVisible();
  await home.evaluate(() => document.fonts.ready);
  await home.screenshot({ path: `${folder}/preview.jpg`, quality: 85 });

  // A phone cuts the corners to its own shape, so these have none.
  const icon = readFileSync(`${folder}/icon.svg`, 'utf8').replace(/ rx="\d+"/, '');
  for (const size of [192, 512]) {
    const sheet = await party.device({ width: size, height: size });
    await sheet.setContent(`<body style="margin:0;line-height:0">${icon}`);
    await sheet.screenshot({ path: `${folder}/icon-${size}.png` });
  }
});
