import { expect } from './party.ts';

const MOST_BEATS = 40;

/** Ends beats and waits, as the narrator's Next does, until this phase is open. */
export async function skipTo(host, name) {
  for (let beats = 0; beats < MOST_BEATS; beats++) {
    await host.catchUp();
    const { match, turn } = host.table;
    if (match.view.phase.name === name) return match.view;
    // A beat may pass by itself first, and then this is refused as stale.
    await host.attempt({ type: 'next', turn });
  }
  throw new Error(`the match never reached ${name}`);
}

export async function reaches(host, name) {
  await expect.poll(() => host.table.match?.view.phase.name).toBe(name);
  return host.table.match.view;
}

export async function pressUntilFull(host) {
  await host.catchUp();
  for (let sirens = 0; sirens < 3 && host.table.match.view.phase.name === 'standoff'; sirens++) {
    await host.sendNow({ type: 'call', action: { type: 'press' } });
    await host.catchUp();
  }
}

/** Points every gun of these players at one seat, in the draw or the dark. */
export async function lockOn(players, target) {
  for (const player of players) {
    await player.catchUp();
    for (const gun of player.mine.aims.keys()) await player.act({ type: 'aim', target, gun });
    await player.act({ type: 'stay' });
  }
}

export async function moleAmong(players) {
  await Promise.all(players.map((player) => player.catchUp()));
  return players.findIndex(({ mine }) => mine.role === 'mole');
}

/** The worths that are not 1. */
const worths = { mole: 2, boss: 2, rookie: 0 };

/** A round worked out from the rules, when the Mole alone dies, shot by everyone. */
export function scoreWithMoleShot(players) {
  const secrets = players.map(({ mine }) => mine);
  const mole = secrets.find(({ role }) => role === 'mole');
  const totals = { official: 0, syndicate: 0 };
  for (const { role, team } of secrets)
    if (role !== 'mole') totals[team] += 1 + (worths[role] ?? 1);
  for (const team of new Set(secrets.map((one) => one.team)))
    totals[team] += team === mole.team ? -2 : 2;

  const scoreOf = (team) => (secrets.some((one) => one.team === team) ? totals[team] : null);
  const [official, syndicate] = [scoreOf('official'), scoreOf('syndicate')];
  // A team with no members counts as just over the number of players.
  const lead = (official ?? players.length + 0.5) - (syndicate ?? players.length + 0.5);
  const taker = lead === 0 ? null : lead > 0 ? 'official' : 'syndicate';
  return { totals, taker, winners: secrets.map(({ team }) => team === taker) };
}
