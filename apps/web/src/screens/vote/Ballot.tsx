import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/lobby.ts';
import { GameRow } from './GameRow.tsx';
import { offersAt } from './offers.ts';

/** A phone's vote for the next game. A watcher sees it, and has no say. */
export function Ballot(): ReactNode {
  const atTable = useTable();
  const { identity, send } = atTable;
  return (
    <fieldset className="game-rows" disabled={identity.player === null}>
      <legend className="eyebrow">{t('vote.title')}</legend>
      {offersAt(atTable).map((offer) => (
        <GameRow
          key={offer.game}
          offer={offer}
          group="vote"
          isChecked={offer.voters.some(({ id }) => id === identity.player)}
          onPick={() => void send({ type: 'vote', game: offer.game })}
        />
      ))}
    </fieldset>
  );
}
