import { at } from '@standoff/rules';
import type { HeistSecrets, HeistView } from '@standoff/rules/heist';
import { createTable, Device } from '../clients/device.ts';

export const names = 'Ada Ben Cy Di Eve Flo Gus Hal Ivy Jo Kit Lou Max'.split(' ');

/** A full table of The Heist, at which the talk lasts until the host ends it. */
export class HeistTable {
  readonly code: string;
  readonly hostToken: string;
  readonly host: Device;
  readonly #url: string;
  readonly #players: Device[] = [];

  static async open(url: string): Promise<HeistTable> {
    const { code, hostToken } = await createTable(url, 'heist');
    return new HeistTable(url, code, hostToken, await Device.join(url, code, { hostToken }));
  }

  private constructor(url: string, code: string, hostToken: string, host: Device) {
    this.#url = url;
    this.code = code;
    this.hostToken = hostToken;
    this.host = host;
  }

  get view(): HeistView {
    return this.host.table.match?.view as HeistView;
  }

  /** Fills the empty seats, and deals. Each of those players aims at whoever has the next card. */
  async start(): Promise<void> {
    const { host } = this;
    const firstSeat = host.table.players.length;
    for (const name of names.slice(firstSeat)) {
      this.#players.push(await Device.sit(this.#url, this.code, name));
    }
    await host.must({ type: 'setTempo', narrator: 'human', pace: 'quick' });
    await host.must({ type: 'start', turn: host.table.turn });
    await host.until(() => this.view?.phase.name === 'talk');
    // A reply comes after all that the server sent before it, the cards included.
    await Promise.all(this.#players.map((player) => player.must({ type: 'ping' })));

    // So the same number fire, and the same number fall, whatever the deal.
    const byCard = this.#players
      .map((player, index) => ({ player, seat: firstSeat + index }))
      .toSorted((a, b) => cardOf(a.player) - cardOf(b.player));
    for (const [index, { player }] of byCard.entries()) {
      const action = { type: 'aim', target: at(byCard, (index + 1) % byCard.length).seat };
      await player.must({ type: 'act', turn: player.table.turn, action });
    }
  }

  close(): void {
    for (const device of [this.host, ...this.#players]) device.close();
  }
}

function cardOf(player: Device): number {
  return (player.mine as HeistSecrets).card ?? 0;
}
