import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameLoaders } from '../../games/load.ts';
import { gameWord } from '../../games/text.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/lobby.ts';
import { usePrefetch } from '../../on-demand.ts';
import { Button } from '../../ui/Button.tsx';
import { Tonight } from '../evening/Tonight.tsx';
import { useAddBots } from '../host/useAddBot.ts';
import { useGuidance } from '../learn/guidance.ts';
import { SettingsButton } from '../settings/SettingsButton.tsx';
import { nextOffer } from '../vote/offers.ts';
import { PartyButton } from './PartyButton.tsx';

/** The buttons of the lobby's bar, on the big screen and on a phone. */
export function StartButtons(): ReactNode {
  const atTable = useTable();
  const { table, identity, send } = atTable;
  const [teach] = useGuidance();
  const addBots = useAddBots();
  const { game, missing } = nextOffer(atTable);

  // Fetched now, so that the match starts without a wait.
  usePrefetch(gameLoaders[game]);

  const first =
    missing > 0 && table.players.length > 0 ? (
      <Button key="fill" className="bar-call" onClick={() => void addBots(missing)}>
        {t('fill', { count: missing })}
      </Button>
    ) : (
      <Button
        key="start"
        tone="main"
        className="bar-call"
        barred={missing > 0}
        onClick={() => void send({ type: 'start', turn: table.turn, teach })}
      >
        {common('lobby.start', { game: gameWord(game, 'name') })}
      </Button>
    );
  return (
    <>
      {identity.host && first}
      {identity.host && <PartyButton />}
      <Tonight />
      <SettingsButton />
    </>
  );
}
