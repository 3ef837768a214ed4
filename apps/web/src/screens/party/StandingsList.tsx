import type { Standing } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/party.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { Place } from '../crowd/Place.tsx';
import { shortlist } from '../crowd/shortlist.ts';
import { leads } from './Podium.tsx';
import './standings-list.css';

const LEADERS_OF_A_CROWD = 5;

/** The podium, for an upright screen. */
export function StandingsList({
  standings,
}: {
  readonly standings: readonly Standing[];
}): ReactNode {
  const { table, identity } = useTable();
  const { shown, leftOut } = shortlist(standings, {
    leaders: LEADERS_OF_A_CROWD,
    isOwn: ({ player }) => player === identity.player,
    isTied: (a, b) => a.points === b.points && a.gained === b.gained,
  });
  return (
    <ol className="standings-list" aria-label={t('standings')}>
      {shown.map(({ row: standing, place }) => {
        const player = table.players.find(({ id }) => id === standing.player);
        const isLeader = leads(standing, standings);
        return (
          player && (
            <li key={player.id} data-leads={isLeader} aria-current={player.id === identity.player}>
              <Place place={place} />
              <NameTag look={player.look} name={player.name} mood={isLeader ? 'gleeful' : 'calm'} />
              {standing.gained > 0 && <small>+{standing.gained}</small>}{' '}
              <b>{t('points', { count: standing.points })}</b>
            </li>
          )
        );
      })}
      {leftOut > 0 && <li data-rest>{common('crowd.andMore', { number: leftOut })}</li>}
    </ol>
  );
}
