import type { MatchView, PlayerView } from '@standoff/protocol';
import type { Seat, Typed } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import { Curtain } from '../match/Curtain.tsx';
import { MatchScreen, PauseNotice, PhaseClock } from '../match/MatchScreen.tsx';
import { type Showing, useShowing } from '../match/showing.ts';
import { NarratorBar } from '../narrator/NarratorBar.tsx';
import { PhoneHeader } from './PhoneHeader.tsx';

interface Props {
  readonly me: PlayerView;
  readonly match: MatchView;
}

export function PhoneMatch({ me, match }: Props): ReactNode {
  const { table, identity, mine } = useTable();
  const showing = useShowing(match);
  const { screens, cast } = showing;
  const seat = match.seats.findIndex(({ player }) => player === me.id);
  const bar = identity.host && !match.winners && <NarratorBar showing={showing} />;
  // With nothing to call, the controls wait in the menu and leave the phone to the game.
  const barInSight = table.narrator === 'human' || table.pace === 'untimed';

  return (
    <MatchScreen kind="phone" showing={showing}>
      <PhoneHeader me={me} menu={!barInSight && bar}>
        {!match.winners && <span className="eyebrow">{screens.progress(match.view)}</span>}
        <PhaseClock match={match} />
      </PhoneHeader>
      <div className="match-arena">
        {match.winners ? (
          <Curtain showing={showing} winners={match.winners} me={seat} />
        ) : seat >= 0 && mine ? (
          <Playing key={seat} showing={showing} seat={seat} mine={mine} />
        ) : (
          <PhoneLayout
            prompt={screens.headline(match.view, cast)}
            table={<screens.Stage view={match.view} cast={cast} />}
          >
            <p className="match-aside">{t('match.watching')}</p>
          </PhoneLayout>
        )}
        <PauseNotice match={match} />
      </div>
      {barInSight && bar}
    </MatchScreen>
  );
}

interface PlayingProps {
  readonly showing: Showing;
  readonly seat: Seat;
  readonly mine: object;
}

function Playing({ showing, seat, mine }: PlayingProps): ReactNode {
  const { table, send } = useTable();
  const { game, screens, match, cast } = showing;
  const [tap, setTap] = useState<{ action: Typed; turn: number } | null>(null);

  async function act(action: Typed): Promise<void> {
    const made = { action, turn: table.turn };
    setTap(made);
    await send({ type: 'act', ...made });
    setTap((latest) => (latest === made ? null : latest));
  }

  return (
    <screens.Phone
      view={match.view}
      cast={cast}
      seat={seat}
      mine={mine}
      choices={game.choices(match.view, mine, seat)}
      pending={tap?.turn === table.turn ? tap.action : null}
      act={(action) => void act(action)}
    />
  );
}
