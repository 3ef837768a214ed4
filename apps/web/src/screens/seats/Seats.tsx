import type { PlayerView } from '@standoff/protocol';
import { at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { castOf } from '../../ui/cast.ts';
import { type Aim, type Picker, Ring, type SeatStatus } from '../../ui/ring/Ring.tsx';
import { isCrowd } from '../crowd/size.ts';
import { remarksOf, saidBy } from '../showing/remarks.ts';
import { headCountText, noteOn, winsOf } from './people.ts';
import { SeatGrid } from './SeatGrid.tsx';
import './seats.css';

interface Props {
  readonly label: string;
  /** Says what a tap on a face does. */
  readonly hint: ReactNode;
  readonly picker: Picker | undefined;
  readonly aims?: readonly Aim[];
  statusOf(player: PlayerView): SeatStatus;
}

/** The ring before a match, or a crowd's grid. */
export function Seats({ label, hint, picker, aims = [], statusOf }: Props): ReactNode {
  const { table, identity, heard } = useTable();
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
  const me = players.findIndex(({ id }) => id === identity.player);
  const seats = {
    cast,
    me: me < 0 ? undefined : me,
    picker,
    statusOf: (seat: Seat): SeatStatus => ({
      chip: winsOf(at(players, seat), table),
      state: at(players, seat).upNext ? 'in' : 'out',
      ...statusOf(at(players, seat)),
    }),
    children: (
      <>
        <p className="display" role="status">
          {headCountText(table)}
        </p>
        {hint && <p className="muted">{hint}</p>}
      </>
    ),
  };
  return isCrowd(players.length) ? (
    <section className="lobby-crowd" aria-label={label}>
      <SeatGrid {...seats} />
    </section>
  ) : (
    <section className="lobby-seats" aria-label={label}>
      <Ring {...seats} aims={aims} />
    </section>
  );
}
