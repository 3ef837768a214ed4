import { at, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/common.ts';
import { Seats } from '../seats/Seats.tsx';

/** The host swaps seats until the ring matches the sofa. */
export function SeatOrder(): ReactNode {
  const { table, send } = useTable();
  const { players } = table;
  const [liftedId, setLiftedId] = useState<number | null>(null);
  const lifted = players.findIndex(({ id }) => id === liftedId);
  const named = (seat: Seat): { name: string } => ({ name: isolate(at(players, seat).name) });

  function pick(seat: Seat): void {
    const { id } = at(players, seat);
    setLiftedId(lifted < 0 ? id : null);
    if (lifted < 0 || lifted === seat) return;
    const order = players.map((player) => player.id);
    void send({ type: 'reorder', order: order.with(lifted, id).with(seat, at(order, lifted)) });
  }

  return (
    <Seats
      label={t('lobby.seats')}
      hint={lifted < 0 ? t('lobby.swapHint') : t('lobby.swapWith', named(lifted))}
      picker={{ label: (seat) => t('lobby.move', named(seat)), allows: () => true, pick }}
      statusOf={({ id }) => ({ spotlight: id === liftedId })}
    />
  );
}
