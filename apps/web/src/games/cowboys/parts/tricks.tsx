// What each card is seen to do, besides moving guns.
import { at, type Seat } from '@standoff/rules';
import type { CardId, CowboysView, Resolution } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { BurstShape } from '../../../ui/Burst.tsx';
import { Card } from '../../../ui/Card.tsx';
import type { Flight, SeatStatus } from '../../../ui/ring/Ring.tsx';
import { struckIn } from '../queries.ts';
import { boonGear, trickGear } from './costume.tsx';
import { Heart } from './Lives.tsx';
import { INK, ORANGE } from './palette.ts';
import { BulletShape, Star } from './shapes.tsx';
import { Picture } from './Trick.tsx';

export function actingOf({ phase, cowboys }: CowboysView, seat: Seat): SeatStatus {
  const { boons, alive, hasAimed } = at(cowboys, seat);
  const [boon] = boons;
  const gear = alive && boon ? boonGear[boon] : null;
  if (phase.name === 'aim') return hasAimed ? { mood: 'smug' } : {};
  if (alive && struckIn(phase).includes(seat))
    return {
      mood: 'shocked',
      gear: (
        <>
          {gear}
          {trickGear.stars}
        </>
      ),
    };
  if (phase.name === 'roulette' && phase.turns.at(-1)?.seat === seat)
    return { gear, mood: 'sweating' };
  if (phase.name === 'badge' && seat === phase.from) return { mood: 'glum' };
  if (phase.name !== 'card') return { gear };
  const { mood, gear: trick } = touchedBy(phase, seat);
  return {
    mood,
    gear: (
      <>
        {gear}
        {trick}
      </>
    ),
  };
}

function touchedBy({ card, seat: owner, picked, changes }: Resolution, seat: Seat): SeatStatus {
  const own = changes.filter((change) => change.seat === seat).map(({ type }) => type);
  if (card === 'wormhole' && (seat === owner || seat === picked)) return { gear: trickGear.portal };
  if (card === 'probe' && seat === picked) return { gear: trickGear.trance, mood: 'shocked' };
  if (own.includes('hacked')) return { mood: 'shocked' };
  if (own.includes('bulletDestroyed') && card !== 'cloak')
    return { gear: trickGear.soot, mood: 'glum' };
  return seat === owner ? { mood: changes.length > 0 ? 'smug' : undefined } : {};
}

const bullet = (
  <svg viewBox="-40 -40 80 80" stroke={INK} strokeWidth="4" aria-hidden="true">
    <BulletShape />
  </svg>
);

export function cardOf(card: CardId | null): ReactNode {
  return (
    card && (
      <Card>
        <Picture card={card} />
      </Card>
    )
  );
}

export function flightsOf({ phase, sheriff }: CowboysView): Flight[] {
  switch (phase.name) {
    case 'badge':
      return [{ from: phase.from, to: sheriff, item: <Star /> }];
    case 'spook':
      return phase.drops.map(({ seat, card }) => ({
        from: seat,
        to: 'middle',
        item: cardOf(card),
      }));
    case 'card':
      return cardFlights(phase);
    case 'volley':
      return phase.wounded.map(({ seat }) => ({ from: seat, to: 'middle', item: <Heart /> }));
    default:
      return [];
  }
}

function cardFlights({ seat, card, picked, changes }: Resolution): Flight[] {
  const robbed = changes.find(({ type }) => type === 'bulletDestroyed');
  if (card === 'pickpocket' && robbed) return [{ from: robbed.seat, to: seat, item: bullet }];
  const item = cardOf(card);
  if (picked !== null) return [{ from: seat, to: picked, item }];
  return [
    card === 'flare' || card === 'spin'
      ? { from: seat, to: 'middle', item }
      : { from: 'middle', to: seat, item },
  ];
}

/** The two cards that act on the whole table. */
export function TableTrick({ card }: Pick<Resolution, 'card'>): ReactNode {
  if (card !== 'flare' && card !== 'spin') return null;
  return (
    <svg
      className="cowboys-table-trick"
      data-card={card}
      viewBox="-55 -55 110 110"
      aria-hidden="true"
    >
      {card === 'flare' ? (
        <>
          <BurstShape fill={ORANGE} />
          <circle r="24" fill="#ffd83d" />
        </>
      ) : (
        [0, 120, 240].map((degrees) => (
          <path
            key={degrees}
            d="M-22-40A46 46 0 0 1 24-39L28-47 40-24 14-22 18-29A34 34 0 0 0-16-30z"
            transform={`rotate(${degrees})`}
            fill="#5fd68b"
            stroke={INK}
            strokeWidth="2"
          />
        ))
      )}
    </svg>
  );
}
