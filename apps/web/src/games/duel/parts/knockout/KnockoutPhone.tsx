import type { Knockout } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { PhoneLayout } from '../../../../ui/PhoneLayout.tsx';
import type { PhoneProps } from '../../../screens.ts';
import { DuelPhone } from '../DuelPhone.tsx';
import { liveBouts } from './bouts.ts';
import { castIn } from './cast.ts';
import { Town } from './Town.tsx';
import { duellistPrompt, onlookerPrompt } from './text.ts';

/** A player's own duel while they have one, and otherwise what is worth their watching. */
export function KnockoutPhone(props: PhoneProps<Knockout>): ReactNode {
  const { view, cast, seat } = props;
  const bout = liveBouts(view).find(({ seats }) => seats.includes(seat));
  if (!bout) {
    const table = <Town view={view} cast={cast} me={seat} />;
    return <PhoneLayout prompt={onlookerPrompt(view, seat, cast)} table={table} />;
  }
  return (
    <DuelPhone
      {...props}
      view={bout.duel}
      cast={castIn(bout, cast)}
      seat={bout.seats.indexOf(seat)}
      notice={duellistPrompt(view, bout, seat, cast)}
    />
  );
}
