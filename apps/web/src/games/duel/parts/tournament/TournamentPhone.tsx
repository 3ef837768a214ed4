import { isGhost, type Tournament } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { PhoneLayout } from '../../../../ui/PhoneLayout.tsx';
import type { PhoneProps } from '../../../screens.ts';
import { DuelPhone } from '../DuelPhone.tsx';
import { liveBouts } from './bouts.ts';
import { castIn, hauntingsIn } from './cast.ts';
import { HauntPicker } from './HauntPicker.tsx';
import { Town } from './Town.tsx';
import { duellistPrompt, onlookerPrompt } from './text.ts';

/** A player's own duel while they have one, and otherwise one to watch or to haunt. */
export function TournamentPhone(props: PhoneProps<Tournament>): ReactNode {
  const { view, cast, seat } = props;
  const bout = liveBouts(view).find(({ seats }) => seats.includes(seat));
  if (!bout) {
    const table = <Town view={view} cast={cast} me={seat} />;
    return (
      <PhoneLayout prompt={onlookerPrompt(view, seat, cast)} table={table}>
        {isGhost(view, seat) && <HauntPicker {...props} />}
      </PhoneLayout>
    );
  }
  return (
    <DuelPhone
      {...props}
      view={bout.duel}
      cast={castIn(bout, cast)}
      seat={bout.seats.indexOf(seat)}
      hauntings={hauntingsIn(view, bout, cast)}
      notice={duellistPrompt(view, bout, seat, cast)}
    />
  );
}
