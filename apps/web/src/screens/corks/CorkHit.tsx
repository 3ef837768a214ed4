import { type ReactNode, useEffect } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/lobby.ts';
import { canVibrate } from '../../sound/preferences.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { BurstShape } from '../../ui/Burst.tsx';
import { CorkShape } from './CorkShape.tsx';
import type { CorkShot } from './useCorks.ts';
import './cork-hit.css';

const BUZZ_MS = 90;

/** Tells a phone that a cork has hit it, wherever it has scrolled to. It takes no taps. */
export function CorkHit({ hit }: { readonly hit: CorkShot | undefined }): ReactNode {
  const { players } = useTable().table;
  const [buzzes] = useSwitch('sound.vibration');
  const shooter = players.find(({ id }) => id === hit?.from);
  const key = hit?.key;

  useEffect(() => {
    if (key !== undefined && buzzes && canVibrate()) navigator.vibrate(BUZZ_MS);
  }, [key, buzzes]);

  return (
    <div className="cork-hit" aria-live="polite">
      {shooter && (
        <p key={key}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            <BurstShape fill="var(--gold)" />
            <g transform="rotate(-25) scale(1.15)">
              <CorkShape />
            </g>
          </svg>
          {t('corks.gotYou', { name: isolate(shooter.name) })}
        </p>
      )}
    </div>
  );
}
