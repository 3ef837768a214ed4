import type { MatchView, PauseReason, TableView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { someNames } from '../../locales/names.ts';
import { Button } from '../../ui/Button.tsx';

export function pauseOf({ clock, winners }: MatchView): PauseReason | null {
  return 'origin' in clock || winners ? null : clock.reason;
}

export function pauseText(reason: PauseReason, { players, match }: TableView): string {
  const awaited = players.filter(({ id, learning, present }) =>
    reason === 'restart'
      ? !present && match?.seats.some(({ player }) => player === id)
      : learning && present,
  );
  if (reason === 'restart' && awaited.length === 0) return t('match.everyoneBack');
  const names = someNames(awaited.map(({ name }) => name));
  return t(`match.pausedWhy.${reason}`, { names });
}

export function PauseNotice({ match }: { readonly match: MatchView }): ReactNode {
  const { table, identity, send } = useTable();
  const reason = pauseOf(match);
  if (!reason) return null;
  return (
    <section className="pause-notice" role="alert">
      <h2>{t(reason === 'lesson' ? 'lesson.getReady' : 'match.paused')}</h2>
      <p>{pauseText(reason, table)}</p>
      {identity.host && reason !== 'storage' && (
        <Button tone="main" onClick={() => void send({ type: 'resume' })}>
          {t(reason === 'lesson' ? 'lesson.startNow' : 'match.playOn')}
        </Button>
      )}
    </section>
  );
}
