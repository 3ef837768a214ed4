import { range } from '@standoff/rules';
import type { HeistView } from '@standoff/rules/heist';
import type { ReactNode } from 'react';
import { Burst } from '../../../ui/Burst.tsx';
import { Card } from '../../../ui/Card.tsx';
import { t } from '../t.ts';
import { isLastRound, money } from '../text.ts';
import { Banknote } from './Banknote.tsx';

const MOST_NOTES_DRAWN = 21;

/** The pot, or the number that is being called. */
export function Middle({ view }: { readonly view: HeistView }): ReactNode {
  const { phase, pot } = view;
  if (phase.name === 'bang') return <Burst>{t('bang')}</Burst>;
  if (phase.name === 'call') {
    return (
      <div key={phase.number} className="heist-number">
        <Card>{phase.number}</Card>
      </div>
    );
  }
  // The mastermind needs to know even that the pot is empty.
  if (pot === 0 && phase.name !== 'plan') return null;
  const leftOver = phase.name === 'payout' || phase.name === 'layLow';
  return (
    <div className="heist-pot">
      <Pile notes={pot} />
      <p>
        <span className="eyebrow">
          {t(leftOver ? (isLastRound(view) ? 'lost' : 'carried') : 'pot')}
        </span>{' '}
        <span className="display">{money(pot)}</span>
      </p>
    </div>
  );
}

/** A heap that grows outwards and upwards. Each note lies at an angle of its own, and never shifts. */
function Pile({ notes }: { readonly notes: number }): ReactNode {
  const heap = range(0, 5).flatMap((slope) =>
    range(0, slope).map((row) => ({
      x: (slope % 2 === 0 ? 15 : -15) * (slope - row),
      y: -11 * row,
    })),
  );
  return (
    <svg className="heist-pile" viewBox="-105 -72 210 96" aria-hidden="true">
      {heap.slice(0, Math.min(notes, MOST_NOTES_DRAWN)).map(({ x, y }, note) => (
        <Banknote
          key={`${x}.${y}`}
          transform={`translate(${x} ${y}) rotate(${((note * 47) % 50) - 25})`}
        />
      ))}
    </svg>
  );
}
