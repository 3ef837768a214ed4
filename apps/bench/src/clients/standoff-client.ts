import type { DuelView } from '@standoff/rules/duel';
import { createTable, Device } from './device.ts';
import type { OpenPair } from './duel-client.ts';

export const openStandoff: OpenPair = async (url, pace, see) => {
  const { code, hostToken } = await createTable(url, 'duel');
  const host = await Device.sit(url, code, 'Ann', hostToken);
  const phones = [host, await Device.sit(url, code, 'Bo')];
  await host.must({ type: 'setTempo', pace });
  for (const [seat, phone] of phones.entries()) {
    phone.onChange = () => {
      const view = phone.table.match?.view as DuelView | undefined;
      see(seat, view?.phase ?? 'lobby', view?.duellists[seat]?.energy ?? 0);
    };
  }
  return {
    start: () => void host.must({ type: 'start', turn: host.table.turn }),
    lock: (seat, move) => void phones[seat]?.act({ type: 'lock', move }),
    close() {
      for (const phone of phones) phone.close();
    },
  };
};
