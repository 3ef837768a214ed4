import { range } from '@standoff/rules';
import type { Faction, RoleId } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { Card } from '../../../ui/Card.tsx';
import { t } from '../t.ts';
import { Dove } from './art.tsx';
import { Glyph } from './Glyph.tsx';
import './cards.css';

/** A Role, in the colour of the team that it is truly on. */
export function RoleCard({ id, team }: { readonly id: RoleId; readonly team: Faction }): ReactNode {
  return (
    <span className="jiangju-role" data-faction={team}>
      <Card>
        <Glyph of={id} />
      </Card>
    </span>
  );
}

interface RoundCardProps {
  readonly round: number;
  /** Null if the scores were level; undefined until the round is scored. */
  readonly taker: Faction | null | undefined;
  readonly later?: boolean;
}

/** What a round is played for: one, two or three doves. */
export function RoundCard({ round, taker, later = false }: RoundCardProps): ReactNode {
  const open = later ? 'card.later' : 'card.open';
  return (
    <p
      className="jiangju-round-card"
      data-faction={taker ?? 'none'}
      data-dim={later || taker === null}
    >
      <span className="jiangju-round-doves" role="img" aria-label={t('doves', { count: round })}>
        {range(1, round).map((dove) => (
          <Dove key={dove} />
        ))}
      </span>{' '}
      <strong>{t(taker ? `teams.${taker}` : taker === null ? 'card.untaken' : open)}</strong>
    </p>
  );
}
