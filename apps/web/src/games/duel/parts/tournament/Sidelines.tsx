import { at } from '@standoff/rules';
import { fires, type Tournament } from '@standoff/rules/duel';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { ImpactShape } from '../../../../ui/Burst.tsx';
import type { Person } from '../../../../ui/cast.ts';
import type { Mood } from '../../../../ui/puppet/Expression.tsx';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../../screens.ts';
import { t } from '../../t.ts';
import type { Bout } from './bouts.ts';
import './sidelines.css';

const MOST_IN_A_ROW = 11;

interface Props extends StageProps<Tournament> {
  readonly bouts: readonly Bout[];
  /** Those that have a street of their own just now. */
  readonly featured: readonly Bout[];
}

/** Every duel of a large heat in small. Each keeps its place, so that a player can find their own. */
export function Sidelines({ cast, bouts, featured }: Props): ReactNode {
  const rows = Math.ceil(bouts.length / MOST_IN_A_ROW);
  const style = { '--pairs': Math.ceil(bouts.length / rows), '--rows': rows } as CSSProperties;
  return (
    <ul className="sidelines" aria-label={t('league.allDuels')} style={style}>
      {bouts.map((bout) => (
        <li key={bout.place} data-featured={featured.some(({ place }) => place === bout.place)}>
          {bout.seats.map((seat, side) => {
            const { look, name } = at(cast.people, seat);
            return (
              <Side key={seat} look={look} name={name} side={side} state={stateOf(bout, side)} />
            );
          })}
          {bout.result && (
            <span className="unseen">
              {t('league.winner', { name: cast.name(bout.result.winner) })}
            </span>
          )}
          {bout.duel.phase === 'reveal' && bout.duel.plays?.some(({ move }) => fires(move)) && (
            <svg className="sidelines-shot" viewBox="-55 -55 110 110" aria-hidden="true">
              <ImpactShape fill={bout.result ? 'var(--hit)' : 'var(--paper)'} />
            </svg>
          )}
        </li>
      ))}
    </ul>
  );
}

const moods = {
  open: 'glaring',
  locked: 'smug',
  won: 'gleeful',
  lost: 'down',
} as const satisfies Record<string, Mood>;

interface SideProps extends Pick<Person, 'look' | 'name'> {
  readonly side: number;
  readonly state: keyof typeof moods;
}

/** One lock changes one face, and the other 63 are not drawn again. */
const Side = memo(function Side({ look, name, side, state }: SideProps): ReactNode {
  return (
    <span className="sidelines-side" data-state={state}>
      <Portrait look={look} mood={moods[state]} gaze={side === 0 ? 0 : 180} />
      <bdi>{name}</bdi>
    </span>
  );
});

function stateOf({ seats, duel, result }: Bout, side: number): keyof typeof moods {
  if (result) return result.winner === seats[side] ? 'won' : 'lost';
  return duel.locked[side] ? 'locked' : 'open';
}
