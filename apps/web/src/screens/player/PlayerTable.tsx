import { type ReactNode, use, useState } from 'react';
import { TableProvider, useTable } from '../../connection/TableProvider.tsx';
import { hostToken, seatToken } from '../../connection/tokens.ts';
import { onDemand, usePrefetch } from '../../on-demand.ts';
import { TableSound } from '../audio/TableSound.tsx';
import { useRememberedHead } from '../lobby/HeadPicker.tsx';
import { PhoneLobby } from '../lobby/PhoneLobby.tsx';
import { AskName } from '../name/AskName.tsx';
import { Seating } from './Seating.tsx';

export const loadMatch = onDemand(() => import('./PhoneMatch.tsx'));
const loadParty = onDemand(() => import('../party/PartyPhone.tsx'));

interface Props {
  readonly code: string;
  /** Typed before there was a connection. */
  readonly name: string | null;
}

export default function JoinedTable({ code, name }: Props): ReactNode {
  return (
    <PlayerTable code={code}>
      <Player name={name} />
    </PlayerTable>
  );
}

/** Connects with this browser's tokens for a table. */
export function PlayerTable({
  code,
  children,
}: {
  readonly code: string;
  readonly children: ReactNode;
}): ReactNode {
  const [credentials] = useState(() => ({
    seatToken: seatToken(code),
    hostToken: hostToken(code),
  }));
  return (
    <TableProvider code={code} credentials={credentials}>
      {children}
      <AskName />
      <TableSound device="phone" />
    </TableProvider>
  );
}

export function Player({ name }: Pick<Props, 'name'>): ReactNode {
  const { table, identity, party } = useTable();
  const [typedName, setTypedName] = useState(name);
  const me = table.players.find(({ id }) => id === identity.player);
  usePrefetch(loadMatch);
  usePrefetch(loadParty);
  useRememberedHead(me?.id);
  if (!me) return <Seating typedName={typedName} onTried={() => setTypedName(null)} />;
  if (table.match) {
    const { PhoneMatch } = use(loadMatch());
    return <PhoneMatch me={me} match={table.match} />;
  }
  if (!party) return <PhoneLobby me={me} />;
  const { PartyPhone } = use(loadParty());
  return <PartyPhone party={party} me={me} />;
}
