import type { PlayerView } from '@standoff/protocol';
import { type ReactNode, useState } from 'react';
import { TableProvider, useTable } from '../../connection/TableProvider.tsx';
import { hostToken, seatToken } from '../../connection/tokens.ts';
import { PhoneLobby } from '../lobby/PhoneLobby.tsx';
import { PhoneMatch } from './PhoneMatch.tsx';
import { Seating } from './Seating.tsx';

interface Props {
  readonly code: string;
  readonly name: string | null;
}

export default function PlayerTable({ code, name }: Props): ReactNode {
  const [credentials] = useState(() => ({
    seatToken: seatToken(code),
    hostToken: hostToken(code),
  }));
  return (
    <TableProvider code={code} credentials={credentials}>
      <Player name={name} />
    </TableProvider>
  );
}

function Player({ name }: Pick<Props, 'name'>): ReactNode {
  const { table, identity } = useTable();
  const [typedName, setTypedName] = useState(name);
  const me: PlayerView | undefined = table.players.find(({ id }) => id === identity.player);
  if (!me) return <Seating typedName={typedName} onTried={() => setTypedName(null)} />;
  return table.match ? <PhoneMatch me={me} match={table.match} /> : <PhoneLobby me={me} />;
}
