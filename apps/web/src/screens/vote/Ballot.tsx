import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useCrowd, viewersFor } from '../../connection/useCrowd.ts';
import { t } from '../../locales/lobby.ts';
import { GameRow } from './GameRow.tsx';
import { offersAt } from './offers.ts';

/** A phone's vote for the next game. A viewer's counts with the audience's, and a watcher has none. */
export function Ballot(): ReactNode {
  const atTable = useTable();
  const { identity, viewer, send } = atTable;
  const { games } = useCrowd('crowdTotals');
  return (
    <fieldset className="game-rows" disabled={identity.player === null && !viewer}>
      <legend className="eyebrow">{t('vote.title')}</legend>
      {offersAt(atTable).map((offer) => (
        <GameRow
          key={offer.game}
          offer={offer}
          group="vote"
          viewers={viewer ? viewersFor(offer.game, games) : 0}
          isChecked={
            viewer?.vote === offer.game || offer.voters.some(({ id }) => id === identity.player)
          }
          onPick={() => void send({ type: 'vote', game: offer.game })}
        />
      ))}
    </fieldset>
  );
}
