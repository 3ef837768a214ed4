import { range } from '@standoff/rules';
import { FULL_TENSION, type JiangjuView } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { Burst } from '../../../ui/Burst.tsx';
import { gunsAreOut, tensionOf } from '../queries.ts';
import { t } from '../t.ts';
import { Bouquet, Dove } from './art.tsx';
import { RoundCard } from './cards.tsx';
import { Rope } from './Rope.tsx';

/** What is at stake, in the middle of the ring. */
export function Middle({ view }: { readonly view: JiangjuView }): ReactNode {
  const { phase, settings, round, takers } = view;
  if (phase.name === 'bang') return <Burst>{t('bang')}</Burst>;
  if (phase.name === 'flowers') return <Bouquet />;
  if (phase.name === 'draw') return <p className="jiangju-neon display">{t('draw')}</p>;
  if (phase.name === 'dark') return <Lightning />;
  if (phase.name === 'breath' && phase.dark) {
    return (
      <p key={phase.count} className="jiangju-count display" aria-hidden="true">
        {phase.count}
      </p>
    );
  }
  if (gunsAreOut(phase)) {
    const { level, full } = tensionOf(view);
    return (
      <>
        <Rope strain={level / full} />
        <Tension level={level} full={full} />
      </>
    );
  }
  if (settings.mode === 'fast') return <Dove />;
  if (phase.name === 'ending') return <RoundCards view={view} />;
  return (
    <div className="jiangju-stake">
      <RoundCard round={round} taker={takers[round - 1]} />
    </div>
  );
}

function RoundCards({ view }: { readonly view: JiangjuView }): ReactNode {
  return (
    <div className="jiangju-round-cards">
      {[1, 2, 3].map((round) => (
        <RoundCard
          key={round}
          round={round}
          taker={view.takers[round - 1]}
          later={round > view.round}
        />
      ))}
    </div>
  );
}

/** A neon ring with one tube for each point of tension. */
function Tension({ level, full }: { readonly level: number; readonly full: number }): ReactNode {
  const gap = full > FULL_TENSION ? 0.25 : 0.08;
  return (
    <p className="jiangju-tension" data-full={level === full}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {range(0, full - 1).map((tube) => (
          <circle
            key={tube}
            r="44"
            pathLength={full}
            strokeDasharray={`${1 - gap} ${full}`}
            transform={`rotate(${(360 * (tube + gap / 2)) / full - 90})`}
            data-lit={tube < level}
          />
        ))}
      </svg>
      <span className="eyebrow">{t('tension')}</span>{' '}
      <span key={level} className="display">
        {t('tensionLevel', { level, full })}
      </span>
    </p>
  );
}

function Lightning(): ReactNode {
  return (
    <p className="jiangju-lightning display">
      <svg viewBox="0 0 60 100" aria-hidden="true">
        <path d="M28 3h26L38 34h16L12 97l14-46H8z" />
      </svg>
      {t('lightsOut')}
    </p>
  );
}
