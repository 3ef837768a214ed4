// A whole party, run from the phones.
import { fixDeals } from './support/own-server.ts';
import { button, choose, expect, test } from './support/party.ts';
import { tapToTheEnd } from './support/tapping.ts';

async function writeLastWords(phone, text) {
  await button(phone, 'Write your last words').click();
  await phone.getByRole('textbox').fill(text);
  await button(phone, 'Save').click();
  await expect(button(phone, text)).toBeVisible();
}

/** The phones vote and skip the lesson. The party does the rest by itself. */
async function voteFor(game, heading, phones) {
  for (const phone of phones) {
    await expect(phone.getByRole('heading', { name: heading })).toBeVisible();
    await phone.getByRole('radio', { name: game }).click();
  }
  for (const phone of phones)
    await button(phone.getByRole('region', { name: 'How to play' }), 'Skip').click();
}

test('after one click on the laptop, five phones play a party through a late arrival and a kill', async ({
  party,
}) => {
  test.setTimeout(900_000);
  const server = await fixDeals(party);
  party.newcomers = true;
  const tv = await party.host({ fromTheSofa: true });
  const phones = await party.joinAll('Ada', 'Ben', 'Cy', 'Dee');
  const [ada] = phones;
  for (const [seat, phone] of phones.entries()) await writeLastWords(phone, `Avenge me, ${seat}!`);
  await choose(ada, 'Pace', 'Quick');
  await button(ada, 'Party').click();
  await button(ada, '15 minutes').click();

  // Ada's phone has the controls, and hurries the matches to keep this test short.
  let controls = await party.twinOf(ada, 'seat');
  async function playOut() {
    const { seats } = await tapToTheEnd(controls, phones);
    await expect(tv.getByRole('list', { name: 'Final standings' })).toBeVisible();
    return seats.map(({ name }) => name);
  }

  await voteFor('Duel', 'Vote for the first game', phones);
  const eve = await party.join('Eve');
  expect(await playOut()).toEqual(['Ada', 'Ben', 'Cy', 'Dee']);
  phones.push(eve);

  await voteFor('Space Cowboys', 'Vote for the next game', phones);
  await expect(eve.getByRole('button', { name: /^Aim at/ }).first()).toBeVisible();
  await server.kill();
  await expect(tv.getByText('Connection lost.')).toBeVisible();
  await server.start();
  controls = await party.twinOf(ada, 'seat');
  expect(await playOut()).toEqual(['Ada', 'Ben', 'Cy', 'Dee', 'Eve']);

  await expect(tv.getByText('Double points!')).toBeVisible();
  await voteFor('The Heist', 'Vote for the finale', phones);
  expect(await playOut()).toHaveLength(5);

  for (const phone of phones) {
    const words = phone.getByRole('group', { name: 'Vote for the best last words' });
    await words.getByRole('radio', { disabled: false }).first().click();
  }
  for (const page of [tv, ...phones])
    await expect(page.getByRole('heading', { name: /^Party champion \w/ })).toBeVisible();
  await expect(tv.getByText('3 matches played.')).toBeVisible();
  await expect(tv.getByText('Best last words')).toBeVisible();
});
