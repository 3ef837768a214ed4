import { type ReactNode, useState } from 'react';
import { TableProvider, useTable } from '../../connection/TableProvider.tsx';
import { watchToken } from '../../connection/tokens.ts';
import { TableSound } from '../audio/TableSound.tsx';
import { PhoneLobby } from '../lobby/PhoneLobby.tsx';
import { PartyPhone } from '../party/PartyPhone.tsx';
import { PhoneMatch } from '../player/PhoneMatch.tsx';

/** For the crowd: no name and no seat, but predictions and reactions. */
export default function WatchPage({ code }: { readonly code: string }): ReactNode {
  const [credentials] = useState(() => ({ seatToken: watchToken(code), watching: true }));
  return (
    <TableProvider code={code} credentials={credentials}>
      <Watcher />
      <TableSound device="phone" />
    </TableProvider>
  );
}

/** A device that has a name at this table keeps it here. */
function Watcher(): ReactNode {
  const { table, identity, party } = useTable();
  const me = table.players.find(({ id }) => id === identity.player);
  if (table.match) return <PhoneMatch me={me} match={table.match} />;
  return party ? <PartyPhone party={party} me={me} /> : <PhoneLobby me={me} />;
}
