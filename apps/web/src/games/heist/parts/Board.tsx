import { at, hauntedByCrowd, type Seat } from '@standoff/rules';
import {
  ghostsOn,
  type Heist,
  type HeistView,
  isGhost,
  takings,
  theftsFrom,
} from '@standoff/rules/heist';
import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common.ts';
import { Card } from '../../../ui/Card.tsx';
import type { Cast } from '../../../ui/cast.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Haunts } from '../../../ui/ring/Haunts.tsx';
import {
  type Aim,
  type Flight,
  type Picker,
  Ring,
  type SeatStatus,
} from '../../../ui/ring/Ring.tsx';
import { useCountUp } from '../../../ui/useCountUp.ts';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { money } from '../text.ts';
import { Banknote } from './Banknote.tsx';
import { bandages } from './costume.tsx';
import { Middle } from './Middle.tsx';
import './board.css';

const MOST_NOTES_FLYING = 5;

interface Props extends StageProps<Heist> {
  readonly me?: Seat;
  readonly picker?: Picker | undefined;
}

/** The robbers round the pot, on the stage and on a phone alike. */
export function Board({ view, cast, me, picker }: Props): ReactNode {
  return (
    <Ring
      cast={cast}
      me={me}
      picker={picker}
      aims={aimsOf(view)}
      flights={flightsOf(view)}
      statusOf={(seat) => statusOf(view, seat, cast)}
      scenery={(plan) => (
        <Haunts
          cast={cast}
          plan={plan}
          haunting={view.robbers.map(({ haunting }) => haunting)}
          crowd={hauntedByCrowd(view)}
        />
      )}
    >
      <Middle view={view} />
    </Ring>
  );
}

export function aimsOf({ robbers, phase, shots }: HeistView): Aim[] {
  return robbers.flatMap(({ aim, standing }, from): Aim[] => {
    if (aim === null) return [];
    if (phase.name === 'talk') return [{ from, at: aim, state: phase.warned ? 'taut' : 'aiming' }];
    const shot = shots.find(({ by }) => by === from);
    if (phase.name === 'call' && shot?.card === phase.number)
      return [{ from, at: aim, state: 'firing' }];
    return [{ from, at: aim, state: shot || standing === 'shot' ? 'spent' : 'taut' }];
  });
}

function statusOf(view: HeistView, seat: Seat, cast: Cast): SeatStatus {
  const { notes, standing, staying, hasCard, card } = at(view.robbers, seat);
  const { phase } = view;
  const proposal = phase.name === 'talk' && standing === 'in' ? phase.proposal : null;
  const accepted = proposal?.accepted.includes(seat) ?? false;
  const paid =
    phase.name === 'payout'
      ? at(takings(view.robbers, phase.payout.shares, view.crowdHaunts), seat)
      : 0;
  const ghosts = ghostsOn(view.robbers, seat);
  const cardText = card === null ? t('seat.faceDown') : t('seat.card', { card });
  const facts = [
    hasCard && cardText,
    staying && t('seat.staying'),
    accepted && t('seat.accepted'),
    ghosts.length > 0 && t('seat.haunted', { names: cast.names(ghosts) }),
    view.crowdHaunts === seat && common('crowdGhost.haunted'),
  ];

  return {
    state: standing === 'in' ? 'in' : standing === 'shot' ? 'down' : 'out',
    stamp: standing === 'in' ? undefined : t(`standing.${standing}`),
    spotlight: isInSpotlight(view, seat) || paid > 0,
    badge: hasCard && phase.name !== 'payout' && <Card>{card}</Card>,
    mark: (proposal ? accepted : staying) && <Icon name="tick" />,
    ...actingOf(view, seat),
    caption: <Money notes={notes} />,
    chip:
      proposal || paid > 0
        ? t('gain', { money: money(proposal ? at(proposal.shares, seat) : paid) })
        : undefined,
    description: facts.filter(Boolean).join('. '),
  };
}

function isInSpotlight({ phase }: HeistView, seat: Seat): boolean {
  if (phase.name === 'plan') return phase.mastermind === seat;
  return phase.name === 'call' && phase.draws.some((draw) => draw.seat === seat);
}

function actingOf(view: HeistView, seat: Seat): SeatStatus {
  const { phase, robbers, shots } = view;
  const { standing, staying } = at(robbers, seat);
  // Whoever has only just been shot lies where they fell.
  if (isGhost(view, seat) && shots.every((shot) => shot.at !== seat)) {
    // At the payout its takings lie where the stamp would.
    return { state: 'out', pose: 'ghost', stamp: phase.name === 'payout' ? undefined : t('ghost') };
  }
  if (standing === 'fled') return { pose: 'running' };
  if (standing === 'resting') return { mood: 'glum', gear: bandages };
  if (phase.name === 'payout')
    return at(phase.payout.shares, seat) > 0 ? { pose: 'rich' } : { mood: 'glum' };
  if (staying || (phase.name === 'plan' && phase.mastermind === seat)) return { mood: 'smug' };
  return {};
}

function Money({ notes }: { readonly notes: number }): ReactNode {
  return money(useCountUp(notes));
}

const note = (
  <svg viewBox="-32 -16 64 32" aria-hidden="true">
    <Banknote />
  </svg>
);

/** The split, on its way to its owners, and the notes that ghosts take from them. */
function flightsOf({ phase, robbers, crowdHaunts }: HeistView): Flight[] {
  if (phase.name !== 'payout') return [];
  const { shares } = phase.payout;
  const split = shares.map(
    (share, to): Flight => ({
      from: 'middle',
      to,
      item: note,
      count: Math.min(share, MOST_NOTES_FLYING),
    }),
  );
  const thefts = theftsFrom(robbers, shares, crowdHaunts);
  return [...split, ...thefts.map(({ seat, target }) => ({ from: target, to: seat, item: note }))];
}
