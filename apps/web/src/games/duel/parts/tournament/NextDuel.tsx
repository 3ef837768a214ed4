import { at, type Seat } from '@standoff/rules';
import { seatsOf, type TournamentView } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import type { Cast } from '../../../../ui/cast.ts';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import { t } from '../../t.ts';

/** Null for a seat that is out. A bye has no rival. */
type Next = { readonly rival: Seat | undefined } | null;

export function nextDuelOf(view: TournamentView, seat: Seat): Next {
  const tie = view.ties.find(({ stage, seats }) => stage === view.stage && seats.includes(seat));
  return tie ? { rival: seatsOf(tie).find((other) => other !== seat) } : null;
}

/** In the standings: whom a player meets in this stage. */
export function NextDuel({ next, cast }: { readonly next: Next; readonly cast: Cast }): ReactNode {
  return (
    <span className="league-next">
      {next?.rival === undefined ? (
        t(next ? 'league.bye' : 'knockout.out')
      ) : (
        <>
          {t('league.versus')}
          <Portrait look={at(cast.people, next.rival).look} mood="glaring" />
          <span className="unseen"> {cast.name(next.rival)}</span>
        </>
      )}
    </span>
  );
}
