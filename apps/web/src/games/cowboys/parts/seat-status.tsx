import { at, type Seat } from '@standoff/rules';
import {
  type CowboysPhase,
  type CowboysView,
  type CowboyView,
  finalTarget,
  ghostsOn,
} from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common.ts';
import { Card } from '../../../ui/Card.tsx';
import type { Cast } from '../../../ui/cast.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { SeatStatus } from '../../../ui/ring/Ring.tsx';
import { isGhost, struckIn } from '../queries.ts';
import { t } from '../t.ts';
import { BoonOutline } from './BoonOutline.tsx';
import { Caption, GhostCaption } from './Caption.tsx';
import { cardName } from './explain.ts';
import { Star } from './shapes.tsx';
import { Picture } from './Trick.tsx';
import { actingOf } from './tricks.tsx';

/** All that a seat shows: its star, its card, its bullet, its defence, and what just befell it. */
export function statusOf(view: CowboysView, cast: Cast, seat: Seat): SeatStatus {
  if (isGhost(view, seat)) return ghostStatus(view, cast, seat);
  const { phase, settings } = view;
  const cowboy = at(view.cowboys, seat);
  const { alive, lives, downfall, boons, face } = cowboy;
  const isSheriff = seat === view.sheriff;
  const [boon] = boons;
  const defence = boon && boon !== 'plasma' ? t(`boons.${boon}`) : undefined;
  const facts = [
    isSheriff && t('seat.sheriff'),
    alive && settings.lives > 1 && t('seat.lives', { count: lives }),
    cardText(cowboy),
    view.crowdHaunts === seat && common('crowdGhost.haunted'),
  ];
  return {
    state: alive ? 'in' : 'down',
    stamp: downfall ? t(`stamps.${downfall.cause}`) : undefined,
    spotlight: seat === inSpotlight(phase),
    mark: isSheriff && <Star />,
    outline: alive && boon && (boon !== 'plasma' || cowboy.bullet) && <BoonOutline boon={boon} />,
    badge: face && <PlayedCard {...cowboy} />,
    caption: alive ? <Caption view={view} cast={cast} seat={seat} /> : undefined,
    chip: alive ? (news(phase, seat) ?? defence) : undefined,
    ...actingOf(view, seat),
    ...hauntedStatus(view, seat),
    description: facts.filter(Boolean).join('. '),
  };
}

function ghostStatus(view: CowboysView, cast: Cast, seat: Seat): SeatStatus {
  const { haunts } = at(view.cowboys, seat);
  return {
    state: 'out',
    pose: 'ghost',
    caption: <GhostCaption view={view} cast={cast} seat={seat} />,
    description: haunts === null ? undefined : t('seat.haunting', { name: cast.name(haunts) }),
  };
}

function hauntedStatus({ cowboys, phase, crowdHaunts }: CowboysView, seat: Seat): SeatStatus {
  if (phase.name === 'spook' && phase.drops.some((drop) => drop.seat === seat)) {
    return { mood: 'shocked', spotlight: true, chip: t('chips.spooked') };
  }
  return ghostsOn(cowboys, seat).length > 0 || crowdHaunts === seat ? { mood: 'sweating' } : {};
}

function inSpotlight(phase: CowboysPhase): Seat | null {
  if (phase.name === 'pick' || phase.name === 'card') return phase.seat;
  if (phase.name === 'roulette') return phase.turns.at(-1)?.seat ?? null;
  return phase.name === 'volley' ? phase.quickdraw : null;
}

function PlayedCard({ face, card }: CowboyView): ReactNode {
  return (
    <span className="cowboys-played" data-face={face}>
      <Card>{card && <Picture card={card} />}</Card>
      {face === 'hacked' && <Icon name="close" />}
    </span>
  );
}

function cardText({ face, card }: CowboyView): string | null {
  if (!card) return face && t('seat.faceDown');
  return t(face === 'hacked' ? 'seat.hacked' : 'seat.card', { card: cardName(card) });
}

/** What this beat did to a seat, in a word or two. */
function news(phase: CowboysPhase, seat: Seat): string | undefined {
  if (struckIn(phase).includes(seat)) {
    return t(phase.name === 'volley' && phase.spared.length > 0 ? 'chips.spared' : 'chips.wounded');
  }
  switch (phase.name) {
    case 'draw':
      return phase.late.includes(seat) ? t('chips.late') : undefined;
    case 'card': {
      const change = phase.changes.find((each) => each.seat === seat);
      if (!change) return undefined;
      return t(change.type === 'boon' ? `boons.${change.boon}` : `chips.${change.type}`);
    }
    case 'roulette':
      return phase.turns.at(-1)?.seat === seat ? t('chips.safe') : undefined;
    case 'volley': {
      if (phase.shots.some((shot) => shot.mirrored && shot.at === seat)) return t('chips.mirrored');
      const fate = phase.shots.find((shot) => finalTarget(shot) === seat)?.fate;
      return fate === 'deflected' || fate === 'cloaked' ? t(`chips.${fate}`) : undefined;
    }
    default:
      return undefined;
  }
}
