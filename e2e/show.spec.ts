import { readFileSync } from 'node:fs';
import { games } from '../packages/rules/src/index.ts';
import { button, expect, says, standings, test } from './support/party.ts';
import { gather } from './support/tour.ts';

const headOf = (page) => page.locator('.head-picker [data-animal]').first();

test('a player changes their face, everyone sees it, and the device remembers it', async ({
  party,
}) => {
  const tv = await party.host();
  const [ann, bob] = await party.joinAll('Ann', 'Bob');
  const bobs = await headOf(bob).getAttribute('data-animal');

  await button(ann, 'Change your face').click();
  const faces = ann.getByRole('dialog');
  await expect(faces.getByRole('radio', { disabled: true })).toHaveCount(1);
  await faces.getByRole('radio').last().click();
  await expect(faces.getByRole('radio').last()).toBeChecked();
  const chosen = await headOf(ann).getAttribute('data-animal');
  expect(chosen).not.toBe(bobs);
  await expect(tv.locator(`[data-animal="${chosen}"]`).first()).toBeVisible();

  await party.host();
  await ann.goto(party.code);
  await button(ann, 'Take a seat').click();
  await expect(headOf(ann)).toHaveAttribute('data-animal', chosen);
});

test('a poster counts a crowd of winners, whose names would not fit', async ({ party }) => {
  const { tv, host } = await gather(party, { game: 'heist', seats: 13, settings: { rounds: 1 } });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  // Nobody aims, so everybody shares the win.
  for (let calls = 0; calls < 50 && !host.table.match.winners; calls++) {
    const [action] = games.heist.calls(host.table.match.view);
    await host.sendNow(action ? { type: 'call', action } : { type: 'next' });
    await host.catchUp();
  }
  await button(tv, 'Wanted poster').click();
  await expect(tv.getByRole('img', { name: 'Wanted: A gang of 13.' })).toBeVisible();
});

test('a hit is shown in shots, cracks the phone, survives a reload, and ends on a poster', async ({
  party,
}) => {
  const names = ['Ann', 'Bob'];
  const table = await gather(party, { game: 'duel', seats: 2, names });
  const { tv, phone, host, players } = table;
  const play = (...moves) =>
    Promise.all(moves.map((move, seat) => players[seat].act({ type: 'lock', move })));
  async function bobHitsAnn() {
    await play('charge', 'charge');
    await host.sendNow({ type: 'next' });
    await play('charge', 'blast');
  }

  await host.sendNow({ type: 'start' });
  await expect(phone.locator('.cracks')).toHaveCount(0);
  await bobHitsAnn();
  await says(phone, 'Bob hits Ann');
  await expect(phone.locator('.cracks')).toBeAttached();
  await expect(tv.locator('.director')).toHaveAttribute('data-shot', 'fall');
  const quip = await tv.locator('.quip').textContent();
  expect(quip).toMatch(/\w+ \w+/);
  await expect(phone.locator('.phone-quip')).toHaveText(quip);

  await tv.reload();
  await tv.locator('.director').waitFor();
  expect(await tv.locator('.director').getAttribute('data-shot')).toBe('fall');
  await expect(tv.locator('.quip')).toHaveText(quip);

  await host.sendNow({ type: 'next' });
  await expect(phone.locator('.cracks')).toHaveCount(0);
  for (const _hit of ['second', 'third']) {
    await bobHitsAnn();
    await host.sendNow({ type: 'next' });
  }
  await expect(standings(tv)).toHaveCount(2);
  await expect(tv.locator('.bow-moment .close-up-actor')).toHaveCount(2);

  await button(phone, 'Wanted poster').click();
  await expect(phone.getByRole('img', { name: /Wanted: Bob/i })).toBeVisible();
  const saving = phone.waitForEvent('download');
  await phone.getByRole('link', { name: 'Save the picture' }).click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('standoff-duel-wanted.png');
  expect(readFileSync(await saved.path()).toString('latin1', 1, 4)).toBe('PNG');
});
