import { expect } from '../support/party.ts';

/** These are meant to count each of several quick taps. The second must still reach no other. */
const REPEATABLE = /^(Less|More|Quieter|Louder|Cheer|Gasp|Laugh|Boo)\b|Hold to look$/;

/** Double-taps every control of the scenes that it is given, and collects what the second tap did. */
export class Sweep {
  tapped = new Set();
  faults = [];

  /**
   * `scene.stage()` brings `scene.device` to the same screen each time. The controls `scene.within`
   * it are tapped, and then those that they bring up. Scenes of one `name` share their controls.
   */
  async cover(scene) {
    const { device, within } = scene;
    this.scene = scene;
    await this.#stage();
    const routes = (await device.labels(within)).map((label) => [label]).reverse();
    while (routes.length > 0) {
      const route = routes.pop();
      // What a control brings up is the same in every scene.
      const name = route.length === 1 ? `${scene.name}: ${route[0]}` : route.slice(-2).join(' > ');
      if (this.tapped.has(name)) continue;
      this.tapped.add(name);
      const brought = await this.#try(name, route);
      routes.push(...brought.map((label) => [...route, label]).reverse());
    }
  }

  /** Gives the controls that this one brought up, without making a move. */
  async #try(name, route) {
    const { device, within } = this.scene;
    const label = route.at(-1);
    const point = await this.#reach(route);
    const before = await device.labels(within);
    const stored = await this.#stored();
    const { first, second } = await device.doubleTap(await device.aimAt(within, label));
    expect(first.isOnTarget, `${name} takes a tap at ${JSON.stringify(point)}`).toBe(true);
    const isMeant = REPEATABLE.test(label) && second.isOnTarget;
    if (second.deeds.length > 0 && !isMeant) this.faults.push(`${name} ${second.deeds.join(', ')}`);

    // A tentative choice leaves the match where it stands, and brings up the control that makes it.
    const hasMoved = [...first.deeds, ...second.deeds].some((deed) => !deed.includes('tentative'));
    if (hasMoved || stored !== (await this.#stored())) {
      this.isAsStaged = false;
      return [];
    }
    const brought = (await device.labels(within)).filter(
      (one) => !before.includes(one) && !this.#isKnown(one, route),
    );
    if (brought.length === 0 || this.isAsStaged) return brought;
    // They may be there only because of an earlier tap, and then could not be found again.
    await this.#stage();
    return this.#try(name, route);
  }

  #isKnown(label, route) {
    return route.includes(label) || this.atFirst.includes(label);
  }

  #stored() {
    return this.scene.device.page.evaluate(() => JSON.stringify(localStorage));
  }

  async #stage() {
    await this.scene.stage();
    await this.scene.device.wait();
    this.atFirst = await this.scene.device.labels(this.scene.within);
    this.isAsStaged = true;
  }

  /** A scene is staged again only when it must be, since that is what takes the time. */
  async #reach(route) {
    const point = (this.isAsStaged || this.scene.isLasting) && (await this.#follow(route));
    if (point) return point;
    await this.#stage();
    const second = await this.#follow(route);
    if (!second) throw new Error(`${this.scene.name} has lost ${route.join(' > ')}`);
    return second;
  }

  /** Taps along the route, from the last of its controls that is in sight. */
  async #follow(route) {
    const { device, within } = this.scene;
    let labels = await device.labels(within);
    if (!route.some((label) => labels.includes(label))) {
      await device.page.keyboard.press('Escape');
      await device.wait();
      labels = await device.labels(within);
    }
    const start = route.findLastIndex((label) => labels.includes(label));
    if (start < 0) return null;
    for (const label of route.slice(start, -1)) {
      const point = await device.aimAt(within, label);
      if (!point) return null;
      await device.tap(point);
      await device.wait();
    }
    return device.aimAt(within, route.at(-1));
  }
}
