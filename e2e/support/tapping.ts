import { randomStream, seedFrom } from '../../packages/rules/src/index.ts';
import { expect } from './party.ts';

/** The longest that the host lets one turn run. */
const PATIENCE_MS = 2_000;

/** Runs in the page, where the screen cannot move on between the choice of a button and the tap. */
function tapOne(buttons, fraction) {
  const open = buttons.filter((one) => one.isConnected);
  open[Math.floor(fraction * open.length)]?.click();
  return Math.min(1, open.length);
}

/** Taps one of a game's buttons, and closes anything that it opened. Gives the number of taps. */
async function tapAtRandom(phone, random) {
  const buttons = phone.locator('.phone-layout').getByRole('button', { disabled: false });
  const taps = await buttons.evaluateAll(tapOne, random.fraction());
  await phone.keyboard.press('Escape');
  return taps;
}

/**
 * Plays a match to its end. The phones tap at random, while an impatient host skips the beats and
 * cuts the waits short. `atBeat` is called before each beat is skipped.
 */
export async function tapToTheEnd(host, phones, atBeat = async () => {}) {
  const random = randomStream(seedFrom('taps'));
  let seen = { turn: 0, at: 0 };
  let taps = 0;

  async function step() {
    const { now } = await host.catchUp();
    const { turn, match } = host.table;
    if (match.winners) return true;
    if (turn !== seen.turn) seen = { turn, at: now };
    const isBeat = match.countdown?.kind === 'beat';
    if (isBeat) await atBeat();
    if (isBeat || now - seen.at > PATIENCE_MS) {
      const { ok } = await host.attempt({ type: 'next', turn });
      if (ok) return false;
    }
    for (const phone of phones) taps += await tapAtRandom(phone, random);
    return false;
  }
  await expect.poll(step, { intervals: [100], timeout: 300_000 }).toBe(true);
  expect(taps).toBeGreaterThan(0);
  for (const phone of phones) await phone.keyboard.press('Escape');
  return host.table.match;
}
