import { heatOf } from '../packages/rules/src/index.ts';
import { gatherHeats } from './support/heats.ts';
import { inspect } from './support/inspect.ts';
import { button, expect, says, standings, test } from './support/party.ts';

const brief = { brief: true };
const tiles = (tv) => tv.getByRole('list', { name: 'The heats' }).getByRole('listitem');
const faces = (page) => page.getByRole('list', { name: 'The table' }).getByRole('listitem');

test('25 play The Heist in two heats and a final, which the replay has too', async ({ party }) => {
  const { tv, phone, host, playUntil, look } = await gatherHeats(party, 'heist', 25);
  const { heats } = host.table.match.view;
  const own = heatOf(heats, 0);
  await expect(phone.getByText(`Heat ${own + 1}: the winner goes on`)).toBeVisible();
  await expect(faces(phone)).toHaveCount(heats[own].seats.length);
  await expect(tiles(tv)).toHaveCount(2);

  const rival = heats[own].seats.findIndex((seat) => seat !== 0);
  await button(phone, `Aim at ${host.table.match.seats[heats[own].seats[rival]].name}`)
    .first()
    .click();
  const aimOfAnn = () =>
    host.heats.find(({ heat }) => heat === own).view.robbers[heats[own].seats.indexOf(0)].aim;
  await expect.poll(aimOfAnn).toBe(rival);
  await look('heats-25');

  await playUntil(({ view }) => view.phase.name === 'draw');
  await look('draw-25', () => says(tv, 'Through to the final'));
  await playUntil(({ view }) => view.round === 1);
  await expect(tiles(tv)).toHaveCount(0);
  await expect(faces(tv)).toHaveCount(host.table.match.view.heats[2].seats.length);
  await look('final-25');

  await playUntil(({ winners }) => winners);
  const { seats, winners, view } = host.table.match;
  await expect(tv.getByRole('heading', { name: seats[winners[0]].name })).toBeVisible();
  await expect(standings(phone)).toHaveCount(view.heats[2].seats.length);

  await tv.goto(`replay/${host.table.evening.matches[0].replay}`);
  await button(tv, 'Watching: The final').click();
  await button(tv, `Heat ${own + 1}`).click();
  await expect(faces(tv)).toHaveCount(heats[own].seats.length);
  await inspect(tv, 'tv', 'replay-25', brief);
  await inspect(tv, 'phone', 'replay-25', brief);
});

test('64 play Diplomatic Deathmatch in sixteen heats, semi-finals and a final', async ({
  party,
}) => {
  const { tv, phone, host, players, playUntil, look } = await gatherHeats(party, 'diplomats', 64);
  await expect(tiles(tv)).toHaveCount(16);
  await playUntil(() => players[0].choices.length > 0, []);
  await look('heats-64');

  await playUntil(({ view }) => view.phase.name === 'draw');
  await look('draw-64', () => says(tv, 'Through to the semi-finals'));
  await playUntil(({ view }) => view.round === 1);
  await expect(tiles(tv)).toHaveCount(4);

  await look('semis-64', async () => {
    // Someone who was not in the match at all can pick a heat, as can anyone who is out.
    const late = await party.device({ width: 390, height: 844 });
    await late.goto(`${party.code}/watch`);
    await button(late, 'Watching: Semi-final 1').click();
    await inspect(late, 'phone', 'picker-64', brief);
    await button(late, 'Semi-final 3').click();
    await expect(button(late, 'Watching: Semi-final 3')).toBeVisible();
    await late.close();
  });

  await playUntil(({ winners }) => winners);
  const { seats, winners, view } = host.table.match;
  for (const page of [tv, phone]) await expect(standings(page)).toHaveCount(4);
  const isFinalist = view.heats.at(-1).seats.includes(0);
  await expect(phone.getByText('You went out in')).toHaveCount(isFinalist ? 0 : 1);
  await expect(tv.getByRole('heading', { name: seats[winners[0]].name })).toBeVisible();
});
