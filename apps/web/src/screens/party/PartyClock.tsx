import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { Countdown } from '../../ui/Countdown.tsx';
import { MatchTime } from '../../ui/match-time.ts';

/** The seconds until a party moves on by itself. It runs on the server's clock, pause or no pause. */
export function PartyClock(): ReactNode {
  const { party, connection } = useTable();
  if (!party || party.movesOnAt === null) return null;
  return (
    <MatchTime value={() => connection.clock.now()}>
      <Countdown endsAt={party.movesOnAt} />
    </MatchTime>
  );
}
