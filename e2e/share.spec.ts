import { inspect } from './support/inspect.ts';
import { test } from './support/own-server.ts';
import {
  button,
  expect,
  fakeServerInfo,
  giveName,
  PHONE,
  says,
  standings,
} from './support/party.ts';

const standIn = `"${process.execPath}" apps/server/test/stand-in-tunnel.mjs http://127.0.0.1:{port}`;

async function addressOn(tv) {
  const shown = tv.getByText(/^127\.0\.0\.1:\d+$/);
  return `https://${await shown.textContent()}/`;
}

test('a match is played through a tunnel, which dies and comes back at a new address', async ({
  party,
  server,
}) => {
  server.flags = ['--share-command', standIn];
  await server.start();
  const tv = await party.host();
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'setSetting', name: 'target', value: 1 });
  await host.send({ type: 'setTempo', pace: 'untimed' });
  const first = await addressOn(tv);
  const phones = {};
  for (const name of ['Ada', 'Ben']) {
    phones[name] = await party.device(PHONE, { ignoreHTTPSErrors: true });
    await phones[name].goto(first + party.code);
    await giveName(phones[name], name);
    await expect(phones[name].getByRole('heading', { name, level: 1 })).toBeVisible();
  }
  await button(tv, 'Start Duel').click();
  for (const phone of Object.values(phones)) await button(phone, /^Charge/).click();
  await expect(tv.getByText('Round 2')).toBeVisible();

  await phones.Ada.request.get(`${first}stand-in/die`);
  await says(tv, 'The address has changed');
  const second = await addressOn(tv);
  expect(second).not.toBe(first);
  for (const [name, phone] of Object.entries(phones)) {
    await phone.goto(second + party.code);
    await giveName(phone, name);
    await button(phone, 'That’s me').click();
    await expect(phone.getByRole('heading', { name, level: 1 })).toBeVisible();
  }
  await button(phones.Ada, /^Blast/).click();
  await button(phones.Ben, /^Charge/).click();
  await expect(standings(tv).first()).toContainText('Ada');
});

test('behind a proxy that adds no header, the invitation holds the page’s own address', async ({
  party,
  baseURL,
}) => {
  party.hasAddress = true;
  party.baseURL = baseURL.replace('127.0.0.1', 'sofa.test');
  const tv = await party.host();
  const qr = tv.getByRole('img', { name: /^QR code for/ });
  await expect(qr).toHaveAccessibleName(`QR code for ${party.baseURL}${party.code}`);
});

for (const [name, info] of Object.entries({
  key: { sharing: 'byKey', addresses: ['http://192.168.1.20:2567/'] },
  down: { sharing: 'down', addresses: ['http://192.168.1.20:2567/'] },
  up: {
    publicAddress: 'https://considerations-telecommunications-massachusetts-wow.trycloudflare.com/',
  },
})) {
  test(`the invitation fits while the tunnel is ${name}`, async ({ party }) => {
    const tv = await party.host({ fromTheSofa: true });
    await tv.addInitScript(fakeServerInfo, info);
    await tv.reload();
    for (const player of ['Ada', 'Ben']) await party.extra(player);
    await expect(tv.getByRole('img', { name: /^QR code for/ })).toBeVisible();
    await inspect(tv, 'tv', `share-${name}-lobby`);
    const host = await party.twinOf(tv, 'host');
    await host.sendNow({ type: 'start', teach: true });
    await expect(tv.getByRole('heading', { name: 'Duel', level: 1 })).toBeVisible();
    await inspect(tv, 'tv', `share-${name}-match`);
  });
}
