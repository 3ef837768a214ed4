import type { MatchView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Countdown } from '../../ui/Countdown.tsx';
import { CurrentBeat } from '../../ui/director/useShot.ts';
import { MatchTime } from '../../ui/match-time.ts';
import { Wearing } from '../../ui/puppet/costume.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Requests } from '../host/Requests.tsx';
import { Epitaphs } from '../last-words/Epitaphs.tsx';
import { PartyClock } from '../party/PartyClock.tsx';
import type { Showing } from '../showing/showing.ts';
import { Gallery } from '../talk/Gallery.tsx';
import { Commentary } from './Commentary.tsx';
import './match.css';

interface Props {
  readonly kind: 'stage' | 'phone';
  readonly showing: Showing;
  readonly children?: ReactNode;
}

/** What the stage and the phone share during a match: the scenery, the clock and the commentary. */
export function MatchScreen({ kind, showing, children }: Props): ReactNode {
  const { table, connection } = useTable();
  const { game, screens, match } = showing;
  const { clock, countdown } = match;
  const beat = { since: showing.story?.since ?? 0, endsAt: countdown?.endsAt ?? null };
  const now = (): number =>
    'origin' in clock ? connection.clock.now() - clock.origin : clock.pausedAt;
  return (
    <Screen kind={kind} mood={game.id}>
      <screens.Backdrop view={match.view} />
      <MatchTime value={now}>
        <CurrentBeat value={beat}>
          <Wearing value={screens.costume}>{children}</Wearing>
        </CurrentBeat>
      </MatchTime>
      {table.standIn && !match.winners && <p className="match-stand-in">{t('match.standIn')}</p>}
      <Epitaphs atOnce={kind === 'stage' ? 2 : 1} />
      <Requests />
      <Commentary showing={showing} />
    </Screen>
  );
}

/** The time left in this phase or, while the match stands still, until a party moves on. */
export function PhaseClock({ match }: { readonly match: MatchView }): ReactNode {
  const { party } = useTable();
  const { countdown, clock } = match;
  if (party?.movesOnAt) return <PartyClock />;
  if ('reason' in clock && clock.reason === 'lesson') return null;
  if (!countdown || countdown.kind === 'beat' || countdown.endsAt === null) return null;
  return <Countdown endsAt={countdown.endsAt} />;
}

/** Those with a seat speak from it, until the curtain call clears the table away. */
export function MatchGallery({
  showing: { screens, match },
  children,
}: Omit<Props, 'kind'>): ReactNode {
  const hasBubble = (id: number): boolean =>
    !match.winners && match.seats.some(({ player }) => player === id);
  return (
    <Gallery screens={screens} hasBubble={hasBubble}>
      {children}
    </Gallery>
  );
}
