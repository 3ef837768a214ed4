import { hauntedByCrowd, type Seat } from '@standoff/rules';
import { type Cowboys, type CowboysView, cards, type RoulettePhase } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { Burst } from '../../../ui/Burst.tsx';
import { Card } from '../../../ui/Card.tsx';
import { useSecondsUntil } from '../../../ui/match-time.ts';
import { Haunts } from '../../../ui/ring/Haunts.tsx';
import { type Picker, Ring, type SeatStatus } from '../../../ui/ring/Ring.tsx';
import type { StageProps } from '../../screens.ts';
import { aimsOf, turningOrder, yetToAim } from '../queries.ts';
import { t } from '../t.ts';
import { statusOf } from './seat-status.tsx';
import { RayGunShape, Star } from './shapes.tsx';
import { Picture } from './Trick.tsx';
import { flightsOf, TableTrick } from './tricks.tsx';
import './board.css';

interface Props extends StageProps<Cowboys> {
  readonly me?: Seat;
  readonly picker?: Picker | undefined;
  /** Whom this phone is about to pick. */
  readonly chosen?: Seat | null;
}

/** The cowboys in their ring, on the stage and on a phone alike. */
export function Board({ view, cast, me, picker, chosen }: Props): ReactNode {
  const asChosen: SeatStatus = { spotlight: true, chip: t('chips.chosen') };
  return (
    <div className="cowboys-board" data-phase={view.phase.name}>
      <Ring
        cast={cast}
        me={me}
        picker={picker}
        aims={aimsOf(view)}
        flights={flightsOf(view)}
        scenery={(plan) => (
          <Haunts
            cast={cast}
            plan={plan}
            haunting={view.cowboys.map(({ haunts }) => haunts)}
            crowd={hauntedByCrowd(view)}
          />
        )}
        scale={view.cowboys.length > 5 ? 0.84 : 1}
        bearingTo={view.sheriff}
        statusOf={(seat) => ({ ...statusOf(view, cast, seat), ...(seat === chosen && asChosen) })}
      >
        <Middle view={view} />
      </Ring>
    </div>
  );
}

/** Once the aims are shown it stays clear, because the lines cross it. */
function Middle({ view }: { readonly view: CowboysView }): ReactNode {
  const { phase } = view;
  switch (phase.name) {
    case 'spin':
      return (
        <svg className="cowboys-spinner" viewBox="-52 -52 104 104" aria-hidden="true">
          <RayGunShape />
        </svg>
      );
    case 'aim': {
      const of = turningOrder(view).length;
      return (
        <div className="cowboys-centrepiece">
          <Star />
          <p>{t('aimed', { count: of - yetToAim(view).length, of })}</p>
        </div>
      );
    }
    case 'count':
      return <Count drawAt={phase.drawAt} />;
    case 'draw':
      return <Shout key="draw">{t('draw')}</Shout>;
    case 'card':
      return <TableTrick card={phase.card} />;
    case 'roulette':
      return <Gamble phase={phase} deckSize={view.deckSize} />;
    case 'volley':
      return phase.shots.length > 0 && <Shout key={`zap.${phase.quickdraw}`}>{t('zap')}</Shout>;
    default:
      return null;
  }
}

function Count({ drawAt }: { readonly drawAt: number }): ReactNode {
  // "Draw!" is the server's to say, so the count holds at 1 until it does.
  const number = Math.min(3, Math.max(1, useSecondsUntil(drawAt)));
  return (
    <span key={number} className="cowboys-count display" aria-hidden="true">
      {number}
    </span>
  );
}

/** A burst that gets out of the way of the lines that it announces. */
function Shout({ children }: { readonly children: string }): ReactNode {
  return (
    <div className="cowboys-shout">
      <Burst>{children}</Burst>
    </div>
  );
}

function Gamble({ phase, deckSize }: { phase: RoulettePhase; deckSize: number }): ReactNode {
  const card = phase.result === 'deckEmpty' ? undefined : phase.turns.at(-1)?.card;
  return (
    <div className="cowboys-centrepiece">
      {card && (
        <Card key={phase.turns.length}>
          <Picture card={card} />
        </Card>
      )}
      <p>
        {card && <span>{t(`colours.${cards[card].colour}`)} </span>}
        <small>{t('deck', { count: deckSize })}</small>
      </p>
    </div>
  );
}
