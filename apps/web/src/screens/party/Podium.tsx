import type { Standing } from '@standoff/protocol';
import type { CSSProperties, ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/party.ts';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import { type Acting, Puppet } from '../../ui/puppet/Puppet.tsx';
import { isCrowd } from '../crowd/size.ts';
import './podium.css';

const MOST_WITH_LEVEL_NAMES = 9;
const LEADERS_OF_A_CROWD = 12;
const FACES_OF_THE_REST = 9;

/** The cast in order of points, each on a pillar as tall as their score. */
export function Podium({ standings }: { readonly standings: readonly Standing[] }): ReactNode {
  const { players } = useTable().table;
  const most = standings[0]?.points ?? 0;
  const shown = isCrowd(standings.length) ? standings.slice(0, LEADERS_OF_A_CROWD) : standings;
  return (
    <ol
      className="podium"
      aria-label={t('standings')}
      data-crowd={standings.length > MOST_WITH_LEVEL_NAMES}
    >
      {shown.map((standing) => {
        const { points, gained } = standing;
        const player = players.find(({ id }) => id === standing.player);
        const heights = { '--now': points / (most || 1), '--was': (points - gained) / (most || 1) };
        return (
          player && (
            <li
              key={player.id}
              style={heights as CSSProperties}
              data-leads={leads(standing, standings)}
            >
              <bdi className="podium-name">{player.name}</bdi>
              <span className="unseen">{t('points', { count: points })}</span>
              <div className="podium-pillar display" aria-hidden="true">
                {points}
              </div>
              <div className="podium-figure" aria-hidden="true">
                {gained > 0 && <b className="display">+{gained}</b>}
                <Puppet look={player.look} {...actingOf(standing, standings)} />
              </div>
            </li>
          )
        );
      })}
      {shown.length < standings.length && <Rest standings={standings.slice(shown.length)} />}
    </ol>
  );
}

/** Those for whom there is no pillar, as a heap of faces. Each has their own place on their phone. */
function Rest({ standings }: { readonly standings: readonly Standing[] }): ReactNode {
  const { players } = useTable().table;
  const faces = standings
    .slice(0, FACES_OF_THE_REST)
    .flatMap(({ player }) => players.filter(({ id }) => id === player));
  return (
    <li className="podium-rest">
      <b>{common('crowd.andMore', { number: standings.length })}</b>
      <div>
        {faces.map(({ id, look }) => (
          <Portrait key={id} look={look} />
        ))}
      </div>
    </li>
  );
}

/** Level on points, the one who gained more in the last match is ahead. */
export function leads({ points, gained }: Standing, [first]: readonly Standing[]): boolean {
  return points > 0 && points === first?.points && gained === first.gained;
}

function actingOf(standing: Standing, standings: readonly Standing[]): Acting {
  if (leads(standing, standings)) return { pose: 'cheering' };
  if (standing.gained > 0) return { mood: 'gleeful' };
  const hasBegun = standings.some(({ points }) => points > 0);
  if (!hasBegun) return {};
  return standing.points > 0 ? { mood: 'glaring', gaze: 180 } : { mood: 'glum' };
}
