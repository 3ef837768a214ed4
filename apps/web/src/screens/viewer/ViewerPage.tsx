import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { TableProvider, useTable } from '../../connection/TableProvider.tsx';
import type { Snapshot } from '../../connection/table-connection.ts';
import { carryToken, watchToken } from '../../connection/tokens.ts';
import { t } from '../../locales/audience.ts';
import { t as entry } from '../../locales/entry.ts';
import { hrefOf, showMasked } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Interlude } from '../../ui/Interlude.tsx';
import { useWakeLock } from '../audio/useWakeLock.ts';
import { Seated } from './Seated.tsx';
import { ViewerLobby } from './ViewerLobby.tsx';
import { ViewerMatch } from './ViewerMatch.tsx';

/** Where a watch code leads: straight into the audience, and to the table if the host says so. */
export default function ViewerPage({ code }: { readonly code: string }): ReactNode {
  const [credentials] = useState(() => ({ seatToken: watchToken(code) }));
  const [seatCode, setSeatCode] = useState<string | null>(null);

  function sit(at: string): void {
    carryToken(code, at);
    // A viewer is not told whether the code is hidden. The table unmasks it if it is not.
    showMasked({ page: 'player', code: at });
    setSeatCode(at);
  }

  if (seatCode) return <Seated code={seatCode} />;
  return (
    <TableProvider code={code} credentials={credentials} explain={explain}>
      <Viewer onSeated={sit} />
    </TableProvider>
  );
}

function Viewer({ onSeated }: { onSeated(seatCode: string): void }): ReactNode {
  const { table, viewer } = useTable();
  const seatCode = viewer?.seatCode;
  const sit = useEffectEvent(onSeated);
  useEffect(() => {
    if (seatCode) sit(seatCode);
  }, [seatCode]);
  useWakeLock();
  if (!viewer) return <Interlude title={entry('status.joining')} busy />;
  return table.match ? (
    <ViewerMatch me={viewer} match={table.match} />
  ) : (
    <ViewerLobby me={viewer} />
  );
}

function explain({ status, failure }: Snapshot): ReactNode {
  if (status === 'removed')
    return <Interlude title={t('out.removed')} detail={t('out.removedWhy')} />;
  if (failure === 'roomFull') return <Interlude title={t('out.full')} detail={t('out.fullWhy')} />;
  if (status !== 'gone') return null;
  return (
    <Interlude title={t('out.closed')} detail={t('out.closedWhy')}>
      <Button tone="main" onClick={() => location.reload()}>
        {t('out.again')}
      </Button>
      <a href={hrefOf({ page: 'home' })} className="button">
        {entry('home.link')}
      </a>
    </Interlude>
  );
}
