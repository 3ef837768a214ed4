import { randomStream, range, seedFrom } from '../../packages/rules/src/index.ts';
import { inspect } from './inspect.ts';
import { fixDeals } from './own-server.ts';
import { expect } from './party.ts';

const MOST_STEPS = 1_500;
const NAMES = ['Wilhelmina', 'Bo', 'Maximilian', 'Ana María', '王小明', 'Kit', 'Oluwaseun', 'Dot'];

/** Ann has a phone, and the rest are extras. Nothing moves by itself but the beats. */
export async function gatherHeats(party, game, count) {
  await fixDeals(party);
  const tv = await party.host({ fromTheSofa: true });
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'shareControls', shared: false });
  const phone = await party.join('Ann');
  const players = [await party.twinOf(phone, 'seat')];
  for (const seat of range(1, count - 1))
    players.push(await party.extra(`${NAMES[seat % NAMES.length]}${seat}`));
  await host.send({ type: 'chooseGame', game });
  await host.send({ type: 'setTempo', pace: 'untimed' });
  await host.sendNow({ type: 'start' });

  const random = randomStream(seedFrom('heats'));
  async function move(player) {
    await player.catchUp();
    const { choices } = player;
    if (choices.length > 0)
      await player.attempt({ type: 'act', turn: player.table.turn, action: random.pick(choices) });
  }

  /** `playing` move at random and the host moves things on, until the test holds. */
  async function playUntil(isThere, playing = players) {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      await host.catchUp();
      if (isThere(host.table.match)) return;
      await Promise.all(playing.map(move));
      await host.catchUp();
      if (isThere(host.table.match)) return;
      await host.attempt({ type: 'next', turn: host.table.turn });
    }
    throw new Error('the match never got there');
  }

  /** The table stands still while its screens are checked, and the pause is not drawn. */
  async function look(name, check) {
    await host.send({ type: 'pause' });
    for (const page of [tv, phone])
      await page
        .locator('.pause-notice')
        .evaluate((notice) => notice.style.setProperty('display', 'none'));
    await check?.();
    await inspect(tv, 'tv', name, { brief: true });
    await inspect(phone, 'phone', name, { brief: true });
    await host.send({ type: 'resume' });
    for (const page of [tv, phone]) await expect(page.locator('.pause-notice')).toHaveCount(0);
  }
  return { tv, phone, host, players, playUntil, look };
}
