import { allSeats, at, type Seat } from '@standoff/rules';
import { type ReactNode, useContext } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import type { Cast } from '../../ui/cast.ts';
import { Emblem, NameTag } from '../../ui/Emblem.tsx';
import { PlayingAlone } from '../../ui/Secret.tsx';
import { useGuidance } from '../learn/guidance.ts';
import type { Showing } from './showing.ts';
import './curtain.css';

interface Props {
  readonly showing: Showing;
  readonly winners: readonly Seat[];
  readonly me?: Seat;
}

const MOST_NAMED = 3;
const LONG_TITLE = 15;
const MOST_AT_FULL_SIZE = 5;
const MOST_IN_ONE_COLUMN = 8;

/** The curtain call: who won, why, and the way into the next game. */
export function Curtain({ showing, winners, me }: Props): ReactNode {
  const { identity } = useTable();
  const { screens, match, cast } = showing;
  const heading = title(winners, cast, me);
  const standings = allSeats(cast.people.length)
    .map((seat) => ({ seat, won: winners.includes(seat), ...screens.score(match.view, seat) }))
    .toSorted((a, b) => Number(b.won) - Number(a.won) || b.rank - a.rank);

  return (
    <section className="curtain" data-tight={standings.length > MOST_AT_FULL_SIZE}>
      <div className="curtain-call" role="status">
        <div className="curtain-winners">
          {winners.map((seat) => (
            <Emblem key={seat} look={at(cast.people, seat).look} />
          ))}
        </div>
        <h2 data-long={heading.length > LONG_TITLE}>{heading}</h2>
        <p>{screens.verdict(match.view, cast, winners)}</p>
      </div>
      <ol
        className="curtain-standings"
        aria-label={t('curtain.standings')}
        data-crowded={standings.length > MOST_IN_ONE_COLUMN}
      >
        {standings.map(({ seat, won, text }) => (
          <li key={seat} data-won={won}>
            <NameTag {...at(cast.people, seat)} /> <span>{text}</span>
          </li>
        ))}
      </ol>
      <div className="curtain-next">
        {screens.Debrief && me !== undefined && me >= 0 && (
          <screens.Debrief view={match.view} cast={cast} seat={me} />
        )}
        {identity.host ? <WhatNext /> : <p className="muted">{t('curtain.waiting')}</p>}
      </div>
    </section>
  );
}

function WhatNext(): ReactNode {
  const { table, send } = useTable();
  const alone = useContext(PlayingAlone);
  const [teach] = useGuidance();
  const hasNewcomer = table.players.some(
    ({ id, upNext }) => upNext && !table.match?.seats.some(({ player }) => player === id),
  );
  const toLobby = (): void => void send({ type: 'endMatch', turn: table.turn });

  /** If the group has changed and no longer fits, the lobby is where that is mended. */
  async function rematch(): Promise<void> {
    const reply = await send({ type: 'start', turn: table.turn, teach: teach && hasNewcomer });
    if (!reply.ok && reply.reason === 'tooFewPlayers') toLobby();
  }

  /** Friends take the bots' places, and the lobby shows them the way in. */
  function invite(): void {
    toLobby();
    for (const { id, bot } of table.players)
      if (bot !== null) void send({ type: 'kick', player: id });
  }

  return (
    <>
      <Button tone="main" onClick={() => void rematch()}>
        {t('curtain.rematch')}
      </Button>
      <Button onClick={toLobby}>{t('curtain.another')}</Button>
      {alone && <Button onClick={invite}>{t('solo.invite')}</Button>}
    </>
  );
}

function title(winners: readonly Seat[], cast: Cast, me: Seat | undefined): string {
  const count = winners.length;
  if (count === 0) return t('curtain.nobody');
  if (me !== undefined && winners.includes(me))
    return t(count > 1 ? 'curtain.youShare' : 'curtain.youWin');
  if (count > MOST_NAMED) return t('curtain.manyWin', { count });
  return t('curtain.wins', { count, names: cast.names(winners) });
}
