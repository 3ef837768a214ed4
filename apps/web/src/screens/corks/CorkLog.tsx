import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/lobby.ts';
import type { CorkShot } from './useCorks.ts';

/** The big screen's corks, for screen readers. */
export function CorkLog({ shots }: { readonly shots: readonly CorkShot[] }): ReactNode {
  const { players } = useTable().table;
  const nameOf = (player: number): string =>
    isolate(players.find(({ id }) => id === player)?.name ?? '');
  return (
    <div className="unseen" role="log" aria-label={t('corks.title')}>
      {shots
        .filter(({ stage }) => stage !== 'aiming')
        .map(({ key, from, to }) => (
          <p key={key}>{t('corks.popped', { name: nameOf(from), target: nameOf(to) })}</p>
        ))}
    </div>
  );
}
