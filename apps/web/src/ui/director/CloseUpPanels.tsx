import { at } from '@standoff/rules';
import type { CSSProperties, ReactNode } from 'react';
import { ImpactShape } from '../Burst.tsx';
import type { Cast } from '../cast.ts';
import { colourOf } from '../puppet/coats.ts';
import { type Acting, Puppet } from '../puppet/Puppet.tsx';
import type { CloseUp, Panel } from './scene.ts';
import './close-up.css';

const MOST_IN_A_PANEL = 3;
const firing: Acting = {
  mood: 'glaring',
  gaze: 0,
  guns: [{ side: 1, degrees: 0, isFiring: true }],
};
const struck: Acting = { pose: 'struck', gaze: 180 };

/** Shooter and target, as in a comic. The headline says the same in words, so these are only drawn. */
export function CloseUpPanels({
  closeUp,
  cast,
}: {
  readonly closeUp: CloseUp;
  readonly cast: Cast;
}): ReactNode {
  const { shooter, target, word, bullet, isInset = false } = closeUp;
  return (
    <div className="close-up" data-inset={isInset} aria-hidden="true">
      <div className="close-up-frame">
        <Half panel={{ ...firing, ...shooter }} cast={cast} />
        {target && <Half panel={{ ...struck, ...target }} cast={cast} />}
        {bullet && (
          <>
            <span className="close-up-bullet" data-way="out" />
            {bullet === 'returns' && <span className="close-up-bullet" data-way="back" />}
            <svg
              className="close-up-impact"
              data-bullet={bullet}
              viewBox="-55 -55 110 110"
              aria-hidden="true"
            >
              <ImpactShape fill="#fff" />
            </svg>
          </>
        )}
        <span className="close-up-word" data-word={word} />
      </div>
    </div>
  );
}

function Half({ panel, cast }: { readonly panel: Panel; readonly cast: Cast }): ReactNode {
  const { seats, reason, ...acting } = panel;
  const people = seats.slice(0, MOST_IN_A_PANEL).map((seat) => at(cast.people, seat));
  const style = {
    '--coat': colourOf(at(people, 0).look),
    '--count': people.length,
  } as CSSProperties;
  return (
    <div className="close-up-panel" style={style}>
      {people.map(({ look, name }, order) => (
        <div
          key={look}
          className="close-up-actor"
          data-name={name}
          style={{ '--order': order } as CSSProperties}
        >
          <Puppet look={look} {...acting} />
        </div>
      ))}
      {reason && <div className="close-up-reason">{reason}</div>}
    </div>
  );
}
