import type { PlayerView, TableView } from '@standoff/protocol';
import { at, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { castOf } from '../../ui/cast.ts';
import { Ring } from '../../ui/ring/Ring.tsx';
import { remarksOf, saidBy } from '../showing/remarks.ts';

/** The ring before a match. The host swaps seats until it matches the sofa. */
export function Seats(): ReactNode {
  const { table, identity, heard, send } = useTable();
  const [liftedId, setLiftedId] = useState<number | null>(null);
  const { players } = table;
  const remarks = remarksOf(heard, table);
  const cast = castOf(
    players.map((player) => ({
      ...player,
      isBot: player.bot !== null,
      note: noteOn(player),
      says: saidBy(player.id, remarks),
    })),
  );
  const lifted = players.findIndex(({ id }) => id === liftedId);
  const me = players.findIndex(({ id }) => id === identity.player);
  const canSwap = identity.host && players.length > 1;

  function pick(seat: Seat): void {
    const { id } = at(players, seat);
    setLiftedId(lifted < 0 ? id : null);
    if (lifted < 0 || lifted === seat) return;
    const order = players.map((player) => player.id);
    void send({ type: 'reorder', order: order.with(lifted, id).with(seat, at(order, lifted)) });
  }

  const picker = {
    label: (seat: Seat) => t('lobby.move', { name: cast.name(seat) }),
    allows: () => true,
    pick,
  };
  return (
    <section className="lobby-seats" aria-label={t('lobby.seats')}>
      <Ring
        cast={cast}
        me={me < 0 ? undefined : me}
        picker={canSwap ? picker : undefined}
        statusOf={(seat) => ({
          spotlight: seat === lifted,
          chip: winsOf(at(players, seat), table),
          state: at(players, seat).upNext ? 'in' : 'out',
        })}
      >
        <p className="display" role="status">
          {players.length === 0 ? t('lobby.empty') : t('lobby.count', { count: players.length })}
        </p>
        {canSwap && (
          <p className="muted">
            {lifted < 0 ? t('lobby.swapHint') : t('lobby.swapWith', { name: cast.name(lifted) })}
          </p>
        )}
      </Ring>
    </section>
  );
}

function winsOf({ id }: PlayerView, table: TableView): string | undefined {
  const count = table.evening.tally.find(({ player }) => player === id)?.wins;
  return count ? evening('awards.champion.why', { count }) : undefined;
}

function noteOn({ present, sittingOut, upNext }: PlayerView): string | undefined {
  if (!present) return t('seat.away');
  if (sittingOut) return t('seat.sittingOut');
  return upNext ? undefined : t('seat.waiting');
}
