import { type ReactNode, useState } from 'react';
import { TableProvider, useTable } from '../../connection/TableProvider.tsx';
import { watchToken } from '../../connection/tokens.ts';
import { TableSound } from '../../sound/TableSound.tsx';
import { PhoneLobby } from '../lobby/PhoneLobby.tsx';
import { PhoneMatch } from '../player/PhoneMatch.tsx';

/** For the crowd: no name and no seat, but predictions and reactions. */
export default function WatchPage({ code }: { readonly code: string }): ReactNode {
  const [credentials] = useState(() => ({ seatToken: watchToken(code) }));
  return (
    <TableProvider code={code} credentials={credentials}>
      <Watcher />
      <TableSound device="phone" />
    </TableProvider>
  );
}

function Watcher(): ReactNode {
  const { match } = useTable().table;
  return match ? <PhoneMatch match={match} /> : <PhoneLobby />;
}
