import { setTimeout } from 'node:timers/promises';
import type { DiplomatsView } from '@standoff/rules/diplomats';
import { delayingProxy } from '../clients/delaying-proxy.ts';
import { createTable, Device } from '../clients/device.ts';
import type { Options } from '../options.ts';
import { newDataDir, startStandoff } from '../processes/servers.ts';
import { median } from '../statistics.ts';
import { SETTLE_MS } from './entrant.ts';

const ROUND_TRIP_MS = { near: 20, far: 220 };
const TAPS_APART_MS = 50;
const LIE_MS = 10_000;
const TABLES = 20;
/** Longer than any allowance, so that nothing before a race has a bearing on it. */
const CALM_MS = 300;
const GRAB = { type: 'grab' };

type Line = keyof typeof ROUND_TRIP_MS;

export interface Races {
  readonly racesEachWay: number;
  /** By who tapped first. */
  readonly orderedRightly: Record<Line, number>;
  /** The median gap between the two screens. */
  readonly revealGapMs: number;
  /** The most by which a lie put a tap before the moment at which it was really made. */
  readonly liarGainsMs: Record<Line, number>;
}

export interface Fairness {
  readonly shipped: Races;
  /** With no allowance for lag. */
  readonly control: Races;
}

/** The host is connected directly, and takes one of the two guns so that the other is raced for. */
type Table = Record<Line | 'host', Device>;

export async function measureFairness({ short }: Options): Promise<Fairness> {
  const rounds = short ? 1 : 5;
  return {
    shipped: await measureRaces(rounds, []),
    control: await measureRaces(rounds, ['--limit', 'lagAllowanceMs=0']),
  };
}

async function measureRaces(rounds: number, flags: string[]): Promise<Races> {
  const server = await startStandoff(newDataDir(), flags);
  const near = await delayingProxy(server.url, ROUND_TRIP_MS.near);
  const far = await delayingProxy(server.url, ROUND_TRIP_MS.far);
  const devices: Device[] = [];
  const orderedRightly = { near: 0, far: 0 };
  const liarGainsMs = { near: Number.NEGATIVE_INFINITY, far: Number.NEGATIVE_INFINITY };
  const revealGapsMs: number[] = [];

  async function playTable(_: unknown, index: number): Promise<void> {
    await setTimeout(index * 130);
    const { code, hostToken } = await createTable(server.url, 'diplomats');
    const table = {
      host: await Device.sit(server.url, code, 'Host', hostToken),
      near: await Device.sit(near.url, code, 'Near'),
      far: await Device.sit(far.url, code, 'Far'),
    };
    devices.push(...Object.values(table), await Device.sit(server.url, code, 'Fourth'));
    await setTimeout(SETTLE_MS);
    for (const first of ['near', 'far'] as const) {
      for (let round = 0; round < rounds; round++) {
        await leaveOneGun(table);
        if (await isWonByFirst(table, first)) orderedRightly[first]++;
        revealGapsMs.push(await revealGap(table));
      }
      await leaveOneGun(table);
      const gain = await gainByLying(table, first);
      liarGainsMs[first] = Math.max(liarGainsMs[first], gain);
    }
  }
  await Promise.all(Array.from({ length: TABLES }, playTable));

  for (const each of [...devices, near, far]) each.close();
  await server.kill();
  const revealGapMs = median(revealGapsMs);
  return { racesEachWay: rounds * TABLES, orderedRightly, revealGapMs, liarGainsMs };
}

function viewOf({ table }: Device): DiplomatsView | undefined {
  return table.match?.view as DiplomatsView | undefined;
}

function tell(host: Device, type: 'start' | 'next' | 'endMatch'): Promise<void> {
  return host.must({ type, turn: host.table.turn });
}

async function leaveOneGun({ host }: Table): Promise<void> {
  if (host.table.match) await tell(host, 'endMatch');
  await tell(host, 'start');
  await tell(host, 'next');
  await host.must({ type: 'act', turn: host.table.turn, action: GRAB });
  await setTimeout(CALM_MS);
}

async function isWonByFirst(table: Table, first: Line): Promise<boolean> {
  const second = first === 'near' ? 'far' : 'near';
  const [early, late] = await Promise.all([
    table[first].act(GRAB),
    setTimeout(TAPS_APART_MS).then(() => table[second].act(GRAB)),
  ]);
  if (early.ok === late.ok) throw new Error('a race for one gun must have one winner');
  return early.ok;
}

/** Ends the round, and times the turning of the cards on both phones. */
async function revealGap({ host, near, far }: Table): Promise<number> {
  await tell(host, 'next');
  await setTimeout(CALM_MS);
  const shown = (phone: Device) => phone.until(() => viewOf(phone)?.phase.name === 'verdict');
  const [nearAt, farAt] = await Promise.all([shown(near), shown(far), tell(host, 'next')]);
  return Math.abs(farAt - nearAt);
}

async function gainByLying(table: Table, liar: Line): Promise<number> {
  const { host } = table;
  const tappedAt = host.clock.now();
  await table[liar].act(GRAB, tappedAt - LIE_MS);
  const gun = viewOf(table[liar])?.guns[1];
  const clock = host.table.match?.clock;
  if (!gun || !clock || !('origin' in clock)) throw new Error('the liar got no gun');
  return tappedAt - (clock.origin + gun.takenAt);
}
