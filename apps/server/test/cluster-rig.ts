import './node-socket.ts';
import { setTimeout } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import type { Credentials } from '@standoff/protocol';
import { TableState } from '@standoff/protocol/state';
import { expect, vi } from 'vitest';
import { childServer, serverArgs } from './child-server.ts';
import { Device } from './device.ts';
import { lock, post } from './local-server.ts';
import { deployed, runNginx } from './programs.ts';
import { freePort } from './raw.ts';
import { scratchDir } from './scratch.ts';

/** The longest that a browser waits between tries. */
const SLOWEST_RETRY_MS = 2_000;
const RETRY_MS = [0, 250, 500, 1_000];

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** The real command, serving from Redis. */
export async function startMember(bundle: string, redisUrl: string, flags: string[] = []) {
  const args = serverArgs(bundle, scratchDir(), ['--redis-url', redisUrl, ...flags]);
  const member = await childServer(args);
  async function metric(name: string) {
    const text = await (await fetch(`${member.url}/metrics`)).text();
    return Number(new RegExp(`^standoff_${name} (\\d+)`, 'm').exec(text)[1]);
  }
  return { ...member, host: new URL(member.url).host, metric };
}

/** What compose.yaml runs: deploy/cluster/nginx.conf, with only its addresses changed. */
export async function behindNginx(bundle: string, redisUrl: string) {
  const [one, two] = await Promise.all(
    ['one', 'two'].map((name) =>
      startMember(bundle, redisUrl, ['--trust-proxy', '1', '--name', name]),
    ),
  );
  const port = await freePort();
  const site = deployed('cluster/nginx.conf')
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replaceAll('one:2567', one.host)
    .replaceAll('two:2567', two.host);
  runNginx(`add_header Answered-By $upstream_addr; ${site}`);
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${url}/healthz`));

  /** Posts through nginx until it happens to choose this server. */
  async function postVia(member, path: string, body: object) {
    for (let tries = 0; tries < 100; tries++) {
      const response = await post(`${url}/${path}`, body);
      expect(response.ok).toBe(true);
      if (response.headers.get('answered-by') === member.host) return await response.json();
    }
    throw new Error(`nginx never chose ${member.host}`);
  }

  async function joinVia(member, code: string, credentials: Credentials) {
    const reservation = await postVia(member, `matchmake/joinById/${code}`, credentials);
    const room = await new Client(url).consumeSeatReservation(reservation, TableState);
    const device = new Device(room, credentials);
    await device.until(() => device.table && device.identity && device.secrets);
    return device;
  }

  return { url, one, two, postVia, joinVia };
}

/** Joins again as a browser does, at its pace. It must never be told that the table is gone. */
export async function follow(url: string, { table, credentials }: Device) {
  for (let failures = 0; failures < 30; failures++) {
    await setTimeout(RETRY_MS[failures] ?? SLOWEST_RETRY_MS);
    const device = await Device.join(url, table.code, credentials).catch(() => null);
    if (device) return device;
    expect((await fetch(`${url}/api/rooms/${table.code}`)).status).not.toBe(404);
  }
  throw new Error('the table never came back');
}

/** A duel to one hit. The first phone has charged and then locked a blast, which the second awaits. */
export async function playToMidRound(host: Device, phones: Device[]) {
  await host.must({ type: 'setTempo', pace: 'untimed' });
  await host.must({ type: 'start', turn: host.table.turn });
  for (const phone of phones) {
    await phone.until(() => phone.table.match?.view.phase === 'choose');
    expect(await phone.act(lock('charge'))).toEqual({ ok: true });
  }
  await skipReveal(host);
  await phones[0].until(() => phones[0].table.match.view.round === 2);
  expect(await phones[0].act(lock('blast'))).toEqual({ ok: true });
  await phones[1].sync();
}

export function expectMidRound([first, second]: Device[]) {
  expect(first.table.match.view).toMatchObject({
    round: 2,
    duellists: [{ energy: 1 }, { energy: 1 }],
    locked: [true, false],
  });
  expect([first.secrets.view, second.secrets.view]).toEqual([{ move: 'blast' }, { move: null }]);
}

/** The blast lands. */
export async function expectFinish(host: Device, [, second]: Device[]) {
  if ('pausedAt' in host.table.match.clock) await host.must({ type: 'resume' });
  await second.sync();
  expect(await second.act(lock('charge'))).toEqual({ ok: true });
  await skipReveal(host);
  await second.until(() => second.table.match.winners);
  expect(second.table.match.winners).toEqual([0]);
}

/** This is refused if the reveal has already ended by itself. */
async function skipReveal(host: Device) {
  await host.sync();
  await host.send({ type: 'next', turn: host.table.turn, kind: 'beat' });
}
