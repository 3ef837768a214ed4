import { expect, PHONE, TV } from '../support/party.ts';
import { installRig } from './rig.ts';

export const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];

/** From one half of a double tap to the other. */
const GAP_MS = 300;
/** After this long, a tap is meant. */
const PAUSE_MS = 500;

/**
 * A phone under a finger, or a big screen under a mouse. Its clock moves only when it is told to,
 * so a double tap is just as quick on a busy machine.
 */
export class Device {
  downloads = new Set();

  static async open(party, kind) {
    const device = new Device();
    device.hasTouch = kind === 'phone';
    device.page = await party.device(device.hasTouch ? PHONE : TV, { hasTouch: device.hasTouch });
    device.page.on('request', (request) => device.downloads.add(request));
    for (const ending of ['requestfinished', 'requestfailed'])
      device.page.on(ending, (request) => device.downloads.delete(request));
    await device.page.addInitScript(installRig, NAMES);
    await device.page.clock.install();
    await device.page.clock.pauseAt(Date.now() + 60_000);
    await device.page.goto('healthz');
    return device;
  }

  /** Opens a page afresh, with nothing in its storage but this. */
  async visit(path, stored) {
    await this.page.evaluate((entries) => {
      localStorage.clear();
      for (const [key, value] of Object.entries(entries))
        localStorage.setItem(`standoff.${key}`, value);
    }, stored);
    await this.page.goto(path);
    await this.until('main :is(.bar, .phone-header, .stage-header)');
  }

  /** What loads on demand is shown by a timer, so the clock is nudged until it is there. */
  async until(selector) {
    await expect(async () => {
      if (await this.page.locator(selector).first().isVisible()) return;
      await this.page.clock.runFor(GAP_MS);
      throw new Error(`there is no ${selector}`);
    }).toPass({ intervals: [50], timeout: 20_000 });
  }

  catchUp(untilGone) {
    return this.page.evaluate((selector) => rig.catchUp(selector), untilGone);
  }

  async wait(ms = PAUSE_MS) {
    await this.page.clock.runFor(ms);
    await this.page.evaluate(() => rig.rest());
    await this.#loaded();
  }

  /** What a tap fetches or paints takes real time, and must not be put down to the next tap. */
  async #loaded() {
    const isBusy = async () =>
      (await this.page.evaluate(() => rig.isLoading())) || this.downloads.size > 0;
    while (await isBusy()) {
      await expect.poll(isBusy, { intervals: [20] }).toBe(false);
      await this.page.evaluate(() => rig.rest());
    }
  }

  /** What can be tapped in this part of the screen, or in the dialog that is open. */
  labels(within) {
    return this.page.evaluate((part) => rig.labels(part), within);
  }

  aimAt(within, label) {
    return this.page.evaluate((wanted) => rig.aimAt(...wanted), [within, label]);
  }

  /** Gives what the tap did, and whether the control that was aimed at was the one to take it. */
  async tap(point) {
    const { page } = this;
    const clicksDue = await page.evaluate((at) => {
      Object.assign(rig, { deeds: [], clicks: 0, clicked: null });
      return rig.isDisabledAt(at) ? 0 : 1;
    }, point);
    if (this.hasTouch) await page.touchscreen.tap(point.x, point.y);
    else await page.mouse.click(point.x, point.y);
    // A touch becomes a click a little later.
    await expect
      .poll(() => page.evaluate(() => rig.clicks), { intervals: [10] })
      .toBeGreaterThanOrEqual(clicksDue);
    return page.evaluate(async () => {
      await rig.rest();
      rig.stopWatching?.();
      rig.stopWatching = null;
      return { deeds: [...new Set(rig.deeds)], isOnTarget: rig.clicked === rig.target };
    });
  }

  /** The server answers between the two taps, so the second lands on whatever the first brought. */
  async doubleTap(point) {
    const first = await this.tap(point);
    if (first.deeds.length > 0) await this.catchUp();
    await this.wait(GAP_MS);
    await this.page.evaluate(() => rig.watch());
    const second = await this.tap(point);
    await this.wait();
    return { first, second };
  }
}
