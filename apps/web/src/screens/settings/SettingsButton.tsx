import { type ReactNode, Suspense, use, useState } from 'react';
import { t } from '../../locales/common.ts';
import { onDemand, usePrefetch } from '../../on-demand.ts';
import { Button } from '../../ui/Button.tsx';
import { LineDrawing } from '../../ui/Icon.tsx';
import './settings.css';

const SLIDERS = 'M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5';

const loadSheet = onDemand(() => import('./Sheet.tsx'));

/** The one way to the table's settings. */
export function SettingsButton(): ReactNode {
  const [open, setOpen] = useState(false);
  usePrefetch(loadSheet);
  return (
    <>
      <Button className="settings-button" onClick={() => setOpen(true)}>
        <LineDrawing className="icon" path={SLIDERS} weight={2.6} />
        <span>{t('lobby.settings')}</span>
      </Button>
      <Suspense>{open && <LoadedSheet onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

function LoadedSheet({ onClose }: { onClose(): void }): ReactNode {
  const { Sheet } = use(loadSheet());
  return <Sheet onClose={onClose} />;
}
