import { at, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/lobby.ts';
import type { Aim } from '../../ui/ring/Ring.tsx';
import { isCrowd } from '../crowd/size.ts';
import { Seats } from '../seats/Seats.tsx';
import { type CorkShot, latestFrom, latestHit } from './useCorks.ts';

/** The ring on a waiting phone. As in a game, one tap on a face aims; the next pops a cork. */
export function CorkRing({ shots }: { readonly shots: readonly CorkShot[] }): ReactNode {
  const { table, identity, send } = useTable();
  const { players } = table;
  const [targetId, setTargetId] = useState<number | null>(null);
  const seatOf = (player: number | null): Seat => players.findIndex(({ id }) => id === player);
  const [me, target] = [seatOf(identity.player), seatOf(targetId)];
  const canAim = me >= 0 && players.length > 1;

  const aims = players.flatMap(({ id }, from): Aim[] => {
    const shot = latestFrom(id, shots);
    const state = shot?.stage === 'flying' ? 'firing' : 'aiming';
    // A player's own aim shows at once, and stays.
    if (from === me && target >= 0) return [{ from, at: target, state }];
    return shot ? [{ from, at: seatOf(shot.to), state }] : [];
  });

  const picker = {
    allows: () => true,
    label(seat: Seat): string | null {
      const name = isolate(at(players, seat).name);
      if (seat === me) return null;
      return seat === target ? t('corks.popAt', { name }) : common('seat.aimAt', { name });
    },
    pick(seat: Seat): void {
      const { id } = at(players, seat);
      setTargetId(id);
      void send({ type: 'cork', target: id, pop: seat === target });
    },
  };

  return (
    <Seats
      label={t('corks.title')}
      hint={canAim && t(target < 0 ? 'corks.aim' : 'corks.again')}
      picker={canAim ? picker : undefined}
      aims={aims}
      statusOf={({ id }) => ({
        // A crowd has no lines of aim to show the target.
        spotlight: isCrowd(players.length) && id === targetId,
        ...(latestHit(id, shots) && { mood: 'shocked', stamp: t('corks.pop') }),
      })}
    />
  );
}
