import type { Standing } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/party.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { leads } from './Podium.tsx';
import './standings-list.css';

/** The podium, for an upright screen. */
export function StandingsList({
  standings,
}: {
  readonly standings: readonly Standing[];
}): ReactNode {
  const { table, identity } = useTable();
  return (
    <ol className="standings-list" aria-label={t('standings')}>
      {standings.map((standing) => {
        const player = table.players.find(({ id }) => id === standing.player);
        const isLeader = leads(standing, standings);
        return (
          player && (
            <li key={player.id} data-leads={isLeader} aria-current={player.id === identity.player}>
              <NameTag look={player.look} name={player.name} mood={isLeader ? 'gleeful' : 'calm'} />
              {standing.gained > 0 && <small>+{standing.gained}</small>}{' '}
              <b>{t('points', { count: standing.points })}</b>
            </li>
          )
        );
      })}
    </ol>
  );
}
