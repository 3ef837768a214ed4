import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useCrowd } from '../../connection/useCrowd.ts';
import { t } from '../../locales/audience.ts';
import { t as common } from '../../locales/common.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { FrontRow } from './FrontRow.tsx';
import { shareOf, turnout } from './shares.ts';
import { ViewerTag } from './ViewerTag.tsx';
import './crowd-strip.css';

const MOST_SHOWN = 3;

/** The audience, along the foot of a screen. It has a row of its own, and so covers nobody. */
export function CrowdStrip(): ReactNode {
  const { match } = useTable().table;
  const { size, faces } = useCrowd('crowd');
  return (
    <section className="crowd-strip" aria-label={t('title')}>
      <p className="crowd-size">
        {size > 0 ? common('crowd.viewers', { count: size }) : t('empty')}
      </p>
      <FrontRow faces={faces} />
      {match && !match.winners ? <Bets /> : <TopViewers />}
    </section>
  );
}

/** There is room for one question, so it is the one that more viewers have answered. */
function Bets(): ReactNode {
  const { match } = useTable().table;
  const { bets } = useCrowd('crowdTotals');
  const question = turnout(bets.falls) > turnout(bets.wins) ? 'falls' : 'wins';
  if (bets[question].length === 0) return null;
  return (
    <Ranking title={t(`bets.${question}`)}>
      {bets[question].slice(0, MOST_SHOWN).map(([seat]) => {
        const backed = match?.seats[seat];
        return (
          backed && (
            <li key={seat}>
              <NameTag look={backed.look} name={backed.name} />{' '}
              <b>{shareOf(seat, bets[question])}</b>
            </li>
          )
        );
      })}
    </Ranking>
  );
}

function TopViewers(): ReactNode {
  const leaders = useCrowd('leaderboard');
  if (leaders.length === 0) return null;
  return (
    <Ranking title={t('top')}>
      {leaders.slice(0, MOST_SHOWN).map((leader) => (
        <li key={leader.id}>
          <ViewerTag viewer={leader} /> <b>{t('points', { count: leader.points })}</b>
        </li>
      ))}
    </Ranking>
  );
}

interface RankingProps {
  readonly title: string;
  readonly children: ReactNode;
}

function Ranking({ title, children }: RankingProps): ReactNode {
  return (
    <div className="crowd-ranking">
      <p aria-hidden="true">{title}</p>
      <ol aria-label={title}>{children}</ol>
    </div>
  );
}
