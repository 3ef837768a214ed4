import type { ReactNode } from 'react';
import { TableProvider, useTable } from '../../connection/TableProvider.tsx';
import { hostToken } from '../../connection/tokens.ts';
import { useReport } from '../../connection/useReport.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { useRemoteControl } from '../../ui/keys/useRemoteControl.ts';
import { TableSound } from '../audio/TableSound.tsx';
import { StageLobby } from '../lobby/StageLobby.tsx';
import { Menu } from '../menu/Menu.tsx';
import { PartyStage } from '../party/PartyStage.tsx';
import { SeatOffer } from './SeatOffer.tsx';
import { StageMatch } from './StageMatch.tsx';

interface Props {
  readonly code: string;
  /** Without them it presents no token at all, even in the host's own browser. */
  readonly hasControls: boolean;
}

/** The big screen. It never presents a seat's token, so no secret can reach it. */
export default function NarratorPage({ code, hasControls }: Props): ReactNode {
  return (
    <TableProvider code={code} credentials={hasControls ? { hostToken: hostToken(code) } : {}}>
      <SeatOffer isDisplay={!hasControls}>
        <BigScreen />
      </SeatOffer>
      <TableSound device="stage" />
    </TableProvider>
  );
}

function BigScreen(): ReactNode {
  const { table, identity, party } = useTable();
  // A screen without the controls may be a spectator's, far from the table.
  const [seenByAll] = useSwitch('stage.seenByAll', identity.host);
  useReport('visible', seenByAll);
  useRemoteControl();
  if (table.match) return <StageMatch match={table.match} menu={<Menu />} />;
  return party ? <PartyStage party={party} /> : <StageLobby />;
}
