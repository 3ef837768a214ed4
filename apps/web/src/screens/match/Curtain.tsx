import type { Seat } from '@standoff/rules';
import { type ReactNode, useContext } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { t as partyWord } from '../../locales/party.ts';
import { Button } from '../../ui/Button.tsx';
import { PlayingAlone } from '../../ui/Secret.tsx';
import { ReplayLink } from '../evening/Tally.tsx';
import { Leaders, Tonight } from '../evening/Tonight.tsx';
import { useGuidance } from '../learn/guidance.ts';
import { upNextText } from '../lobby/up-next.ts';
import type { Showing } from '../showing/showing.ts';
import { Result } from './Result.tsx';
import { WantedButton } from './WantedButton.tsx';

interface Props {
  readonly showing: Showing;
  readonly winners: readonly Seat[];
  readonly me?: Seat;
}

/** The curtain call: who won, why, and the way into the next game. */
export function Curtain({ showing, winners, me }: Props): ReactNode {
  const { table, identity, party, send } = useTable();
  const { game, screens, match, cast, story } = showing;
  const replay = table.evening.matches.at(-1)?.replay;
  const waiting = upNextText(table) ?? (identity.host ? null : t('curtain.waiting'));
  const note = party ? partyWord(party.isFinale ? 'awardsUp' : 'comingUp') : waiting;
  const ending = { game: game.id, screens, view: match.view, cast, winners };
  return (
    <Result {...ending} highlight={story?.highlight ?? null} me={me}>
      {screens.Debrief && me !== undefined && me >= 0 && (
        <screens.Debrief view={match.view} cast={cast} seat={me} />
      )}
      {!party && <Leaders />}
      {identity.host && !party && <WhatNext />}
      {identity.host && party && (
        <Button tone="main" onClick={() => void send({ type: 'endMatch', turn: table.turn })}>
          {partyWord('skip')}
        </Button>
      )}
      {!party && <Tonight />}
      <WantedButton {...ending} />
      {replay && <ReplayLink id={replay} />}
      {note && <p className="muted">{note}</p>}
    </Result>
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
        {hasNewcomer ? evening('tally.next') : t('curtain.rematch')}
      </Button>
      <Button onClick={toLobby}>{t('curtain.another')}</Button>
      {alone && <Button onClick={invite}>{t('solo.invite')}</Button>}
    </>
  );
}
