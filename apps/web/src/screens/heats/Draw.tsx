import { at, type Seat } from '@standoff/rules';
import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../locales/heats.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { Puppet } from '../../ui/puppet/Puppet.tsx';
import type { Showing } from '../showing/showing.ts';
import { drawTitle, nameInRound } from './text.ts';
import './draw.css';

interface Props {
  readonly showing: Showing;
  readonly lineups: readonly (readonly Seat[])[];
  /** The table's seat of this device's player, or -1. */
  readonly me?: Seat;
}

/** Between two rounds of heats: who goes on, and whom they meet. */
export function Draw({ showing: { heats, everyone }, lineups, me = -1 }: Props): ReactNode {
  if (!heats) return null;
  const own = lineups.find((seats) => seats.includes(me));
  const [finalists = []] = lineups;
  return (
    <section className="draw">
      <div role="status">
        <h2>{drawTitle(heats)}</h2>
        {me >= 0 && <p>{t(own ? 'youAreIn' : 'youAreOut')}</p>}
      </div>
      {lineups.length === 1 ? (
        <ul className="draw-finalists" style={{ '--count': finalists.length } as CSSProperties}>
          {finalists.map((seat) => (
            <li key={seat}>
              <Puppet look={at(everyone.people, seat).look} pose="cheering" />
              <bdi>{at(everyone.people, seat).name}</bdi>
            </li>
          ))}
        </ul>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which takes the focus
        <ol className="draw-heats" tabIndex={0} aria-label={t('all')} data-all={!own}>
          {lineups.map(
            (seats, place) =>
              (!own || seats === own) && (
                <li key={seats.join()}>
                  <b>{nameInRound(heats, heats.round + 1, place)}</b>
                  {seats.map((seat) => (
                    <NameTag key={seat} {...at(everyone.people, seat)} mood="gleeful" />
                  ))}
                </li>
              ),
          )}
        </ol>
      )}
    </section>
  );
}
