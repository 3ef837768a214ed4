import { type ComponentProps, type ReactNode, Suspense, use, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useReport } from '../../connection/useReport.ts';
import { t } from '../../locales/common.ts';
import { onDemand, usePrefetch } from '../../on-demand.ts';
import { speaker } from '../../sound/speaker.ts';
import { useSpeaker } from '../../sound/useSpeaker.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import type { MatchSound } from './MatchSound.tsx';
import { useSleeplessVideo, useWakeLock } from './useWakeLock.ts';
import './sound.css';

const loadLobbySound = onDemand(() => import('./LobbySound.tsx'));
const loadMatchSound = onDemand(() => import('./MatchSound.tsx'));

/** All that a device does at a table besides showing it. The phones play what no big screen does. */
export function TableSound({ device }: { readonly device: 'stage' | 'phone' }): ReactNode {
  const { table, identity } = useTable();
  const [isOn] = useSwitch('sound');
  const [alongside] = useSwitch('sound.alongside', false);
  // A screen without the controls may be a spectator's, far from the table.
  const [heardByAll] = useSwitch('sound.heardByAll', identity.host);
  const output = useSpeaker(isOn);
  const isSeated = identity.player !== null;
  const playsHere = device === 'stage' || (isSeated && (alongside || !table.stageAudible));
  const [firstTurn] = useState(table.turn);

  usePrefetch(loadMatchSound);
  useWakeLock();
  useSleeplessVideo(table.match !== null);
  useReport('audible', device === 'stage' && heardByAll && output !== null);

  return (
    <>
      {speaker.exists && isOn && playsHere && !output && (
        <p className="sound-hint" role="status">
          {t('sound.needsTap')}
        </p>
      )}
      {!table.match && playsHere && output && (
        <Suspense>
          <LoadedLobbySound output={output} />
        </Suspense>
      )}
      {table.match && (
        <Suspense>
          <LoadedMatchSound
            match={table.match}
            output={playsHere ? output : null}
            firstTurn={firstTurn}
            isSeated={isSeated}
          />
        </Suspense>
      )}
    </>
  );
}

function LoadedLobbySound({ output }: { readonly output: AudioNode }): ReactNode {
  const loaded = use(loadLobbySound());
  return <loaded.LobbySound output={output} />;
}

function LoadedMatchSound(props: ComponentProps<typeof MatchSound>): ReactNode {
  const loaded = use(loadMatchSound());
  return <loaded.MatchSound {...props} />;
}
