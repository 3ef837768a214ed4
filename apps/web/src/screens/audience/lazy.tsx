// What a lobby knows of this folder. The rest loads when a table needs it.
import { type ReactNode, Suspense, use } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { onDemand, usePrefetch } from '../../on-demand.ts';

const loadStrip = onDemand(() => import('./CrowdStrip.tsx'));
const loadControls = onDemand(() => import('./Controls.tsx'));
const loadNothing = (): Promise<void> => Promise.resolve();

/** The foot of the stage, while the table is open to an audience. */
export function Crowd(): ReactNode {
  return <Suspense>{useTable().audience && <LoadedStrip />}</Suspense>;
}

function LoadedStrip(): ReactNode {
  const { CrowdStrip } = use(loadStrip());
  return <CrowdStrip />;
}

export function AudienceControls(): ReactNode {
  return (
    <Suspense>
      <LoadedControls />
    </Suspense>
  );
}

function LoadedControls(): ReactNode {
  const { Controls } = use(loadControls());
  return <Controls />;
}

/** So that the host's menu opens whole. */
export function useAudiencePrefetch(): void {
  usePrefetch(useTable().identity.host ? loadControls : loadNothing);
}
