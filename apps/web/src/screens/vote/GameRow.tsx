import type { ReactNode } from 'react';
import { Artwork } from '../../games/Artwork.tsx';
import { gameWord, seatRangeText } from '../../games/text.ts';
import { t } from '../../locales/lobby.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CrowdVotes } from './CrowdVotes.tsx';
import { heatsText, type Offer } from './offers.ts';
import { Voters } from './Voters.tsx';
import '../../games/poster.css';
import './game-row.css';

interface Props {
  readonly offer: Offer;
  /** The name that its radio button shares with the other rows. */
  readonly group: string;
  /** How many of the audience want it. */
  readonly viewers?: number;
  readonly isChecked: boolean;
  onPick(): void;
}

/** One game to pick, within a fieldset of the class `game-rows`. */
export function GameRow({ offer, group, viewers = 0, isChecked, onPick }: Props): ReactNode {
  const { game, seats, length, voters, crowdVotes, misfit, isNext } = offer;
  return (
    <label className="game-row" data-mood={game} data-fits={misfit === null}>
      <input className="overlaid" type="radio" name={group} checked={isChecked} onChange={onPick} />
      <span className="poster-art">
        <Artwork game={game} />
      </span>
      {isChecked && <Icon name="tick" />}
      <span className="game-row-words">
        <span className="display">{gameWord(game, 'name')}</span>{' '}
        <small>
          {isNext && <b>{t('vote.leads')}</b>}{' '}
          {misfit ?? `${heatsText(offer) ?? seatRangeText(seats)} · ${length}`}
        </small>
      </span>
      <Voters voters={voters} most={3} />
      <CrowdVotes votes={crowdVotes} viewers={viewers} />
    </label>
  );
}
