import { range } from '@standoff/rules';
import { MAX_ENERGY, OVERCHARGE_COST } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { ImpactShape } from '../../../ui/Burst.tsx';
import { t } from '../t.ts';
import './tally.css';

/** Energy, as the loaded chambers of a cylinder. It glows once it could overcharge. */
export function Chambers({ energy }: { readonly energy: number }): ReactNode {
  return (
    <svg
      className="chambers"
      viewBox="-25 -25 50 50"
      data-hot={energy >= OVERCHARGE_COST}
      aria-hidden="true"
    >
      <g style={{ rotate: `${(-360 * energy) / MAX_ENERGY}deg` }}>
        <circle className="chambers-drum" r="23.5" />
        <circle r="2.5" fill="var(--ink)" />
        {range(1, MAX_ENERGY).map((chamber) => (
          <circle
            key={chamber}
            className="chambers-one"
            data-loaded={chamber <= energy}
            cy="-13.5"
            r="6.5"
            transform={`rotate(${(360 * chamber) / MAX_ENERGY})`}
          />
        ))}
      </g>
    </svg>
  );
}

export function Hits({
  hits,
  target,
}: {
  readonly hits: number;
  readonly target: number;
}): ReactNode {
  return (
    <span className="hits" role="img" aria-label={t('hits', { count: hits })}>
      {range(1, target).map((hit) => (
        <svg key={hit} viewBox="-55 -55 110 110" aria-hidden="true">
          {hit <= hits ? (
            <ImpactShape fill="var(--accent)" />
          ) : (
            <circle r="30" fill="none" stroke="var(--muted)" strokeWidth="9" />
          )}
        </svg>
      ))}
    </span>
  );
}
