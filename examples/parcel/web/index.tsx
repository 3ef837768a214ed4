import type { Parcel } from '@standoff/rules/parcel';
import type { ReactNode } from 'react';
import { Burst } from '../../ui/Burst.tsx';
import { Button } from '../../ui/Button.tsx';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import { type Picker, Ring, type SeatStatus } from '../../ui/ring/Ring.tsx';
import { Secret } from '../../ui/Secret.tsx';
import type { GameScreens, PhoneProps, StageProps } from '../screens.ts';

export { parcel as game } from '@standoff/rules/parcel';

function headline(
  { phase, sender }: Parcel['publicView'],
  { name }: StageProps<Parcel>['cast'],
): string {
  if (phase.name === 'decide') return `A parcel for ${name(phase.target)}. Open it, or return it?`;
  if (phase.name === 'opened') return `${name(phase.opener)} gets the ${phase.inside}!`;
  return `${name(sender)} knows what is inside, and taps someone to send it to.`;
}

function Stage({
  view,
  cast,
  ...own
}: StageProps<Parcel> & { me?: number; picker?: Picker }): ReactNode {
  const { phase, sender, scores } = view;
  function statusOf(seat: number): SeatStatus {
    const status = { caption: `${scores[seat]} of 3`, spotlight: seat === sender };
    if (phase.name !== 'opened' || phase.opener !== seat) return status;
    return phase.inside === 'bomb' ? { ...status, state: 'down' } : { ...status, pose: 'cheering' };
  }
  const aims = phase.name === 'decide' ? [{ from: sender, at: phase.target }] : [];
  return (
    <Ring cast={cast} statusOf={statusOf} aims={aims} {...own}>
      {phase.name === 'opened' && <Burst>{phase.inside === 'bomb' ? 'BOOM!' : 'GOLD!'}</Burst>}
    </Ring>
  );
}

function Phone({ view, cast, seat, mine, choices, act }: PhoneProps<Parcel>): ReactNode {
  const can = (type: string): boolean => choices.some((choice) => choice.type === type);
  const picker: Picker = {
    label: (target) => (can('send') && target !== seat ? `Send to ${cast.name(target)}` : null),
    allows: () => true,
    pick: (target) => act({ type: 'send', target }),
  };
  const table = <Stage view={view} cast={cast} me={seat} picker={picker} />;
  return (
    <PhoneLayout prompt={headline(view, cast)} table={table}>
      <Secret label="Inside the parcel">{mine.inside ?? '?'}</Secret>
      <div className="button-row">
        <Button barred={!can('open')} onClick={() => act({ type: 'open' })}>
          Open
        </Button>
        <Button barred={!can('return')} onClick={() => act({ type: 'return' })}>
          Return
        </Button>
      </div>
    </PhoneLayout>
  );
}

export const screens: Partial<GameScreens<Parcel>> = { Stage, Phone, headline };
