import { at, range, type Seat } from '@standoff/rules';
import type { Heist, HeistView } from '@standoff/rules/heist';
import type { ReactNode } from 'react';
import { Burst } from '../../../ui/Burst.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { type Aim, type Picker, Ring, type SeatStatus } from '../../../ui/ring/Ring.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { isLastRound, money } from '../text.ts';
import { Banknote } from './Banknote.tsx';
import './board.css';

const MOST_NOTES_DRAWN = 16;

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
      statusOf={(seat) => statusOf(view, seat)}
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

function statusOf(view: HeistView, seat: Seat): SeatStatus {
  const { notes, standing, staying, hasCard, card } = at(view.robbers, seat);
  const { phase } = view;
  const proposal = phase.name === 'talk' && standing === 'in' ? phase.proposal : null;
  const accepted = proposal?.accepted.includes(seat) ?? false;
  const paid = phase.name === 'payout' ? at(phase.payout.shares, seat) : 0;
  const cardText = card === null ? t('seat.faceDown') : t('seat.card', { card });
  const facts = [hasCard && cardText, staying && t('seat.staying'), accepted && t('seat.accepted')];

  return {
    state: standing === 'in' ? 'in' : standing === 'shot' ? 'down' : 'out',
    stamp: standing === 'in' ? undefined : t(`standing.${standing}`),
    spotlight: isInSpotlight(view, seat) || paid > 0,
    badge: hasCard && phase.name !== 'payout' && <Card>{card}</Card>,
    mark: (proposal ? accepted : staying) && <Icon name="tick" />,
    caption: money(notes),
    chip:
      proposal || paid > 0
        ? t('gain', { money: money(proposal ? at(proposal.shares, seat) : paid) })
        : undefined,
    receives: paid > 0 && <Pile notes={Math.min(paid, 3)} />,
    description: facts.filter(Boolean).join('. '),
  };
}

function isInSpotlight({ phase }: HeistView, seat: Seat): boolean {
  if (phase.name === 'plan') return phase.mastermind === seat;
  return phase.name === 'call' && phase.draws.some((draw) => draw.seat === seat);
}

function Middle({ view }: { readonly view: HeistView }): ReactNode {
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

/** Scattered by the golden angle, so that the pile looks tossed and never shifts. */
function Pile({ notes }: { readonly notes: number }): ReactNode {
  return (
    <svg className="heist-pile" viewBox="-75 -45 150 90" aria-hidden="true">
      {range(0, Math.min(notes, MOST_NOTES_DRAWN) - 1)
        .toReversed()
        .map((note) => {
          const reach = 11.5 * Math.sqrt(note);
          const [x, y] = [reach * Math.cos(note * 2.4), 0.5 * reach * Math.sin(note * 2.4)];
          return (
            <Banknote
              key={note}
              transform={`translate(${x} ${y}) rotate(${((note * 47) % 70) - 30})`}
            />
          );
        })}
    </svg>
  );
}
