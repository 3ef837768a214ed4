import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { Poster } from '../../games/Poster.tsx';
import { t } from '../../locales/lobby.ts';
import { CrowdVotes } from './CrowdVotes.tsx';
import { heatsText, offersAt } from './offers.ts';
import { Voters } from './Voters.tsx';
import './posters.css';

/** The big screen's row of games, with their voters. It is as tall as its parent lets it be. */
export function Posters(): ReactNode {
  const atTable = useTable();
  const hasPlayers = atTable.table.players.length > 0;
  return (
    <ul className="posters" aria-label={t('vote.games')}>
      {offersAt(atTable).map((offer) => {
        const { game, seats, length, voters, crowdVotes, misfit, isNext } = offer;
        const notice = hasPlayers ? misfit : null;
        return (
          <li key={game} aria-current={isNext} data-fits={notice === null}>
            <Poster game={game} seats={seats} length={length} notice={notice ?? heatsText(offer)} />
            <Voters voters={voters} most={7} />
            <CrowdVotes votes={crowdVotes} />
          </li>
        );
      })}
    </ul>
  );
}
