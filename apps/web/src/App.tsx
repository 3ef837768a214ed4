import { isWatchCode } from '@standoff/protocol/codes';
import { lazy, type ReactNode, Suspense } from 'react';
import { useWording } from './locales/catalogue.ts';
import { t } from './locales/entry.ts';
import { onDemand } from './on-demand.ts';
import type { Route } from './routes.ts';
import { PlayerPage } from './screens/player/PlayerPage.tsx';
import { FaultBoundary } from './ui/FaultBoundary.tsx';
import { Interlude } from './ui/Interlude.tsx';

// Only the join form comes with the page, so that a scanned code opens at once.
const HomePage = lazy(onDemand(() => import('./screens/home/HomePage.tsx')));
const RulesPage = lazy(onDemand(() => import('./screens/rules/RulesPage.tsx')));
const ReplayPage = lazy(onDemand(() => import('./screens/replay/ReplayPage.tsx')));
const SoloPage = lazy(onDemand(() => import('./screens/solo/SoloPage.tsx')));
const NarratorPage = lazy(onDemand(() => import('./screens/narrator/NarratorPage.tsx')));
const WatchPage = lazy(onDemand(() => import('./screens/watch/WatchPage.tsx')));
const ViewerPage = lazy(onDemand(() => import('./screens/viewer/ViewerPage.tsx')));

export function App({ route }: { readonly route: Route | null }): ReactNode {
  useWording();
  return (
    <FaultBoundary>
      <Suspense fallback={<Interlude title={t('status.loading')} busy />}>
        {route ? (
          <Page route={route} />
        ) : (
          <Interlude title={t('status.noPage')} detail={t('status.noPageWhy')} />
        )}
      </Suspense>
    </FaultBoundary>
  );
}

function Page({ route }: { readonly route: Route }): ReactNode {
  if ('code' in route && isWatchCode(route.code)) return <ViewerPage code={route.code} />;
  switch (route.page) {
    case 'home':
      return <HomePage />;
    case 'rules':
      return <RulesPage game={route.game} />;
    case 'replay':
      return <ReplayPage id={route.id} theme={route.theme} />;
    case 'try':
      return <SoloPage game={route.game} />;
    case 'player':
      return <PlayerPage code={route.code} />;
    case 'narrator':
    case 'display':
      return <NarratorPage code={route.code} hasControls={route.page === 'narrator'} />;
    case 'watch':
      return <WatchPage code={route.code} />;
  }
}
