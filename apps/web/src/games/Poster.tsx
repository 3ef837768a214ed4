import type { GameId, SeatRange } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Artwork } from './Artwork.tsx';
import { gameWord, seatRangeText } from './text.ts';
import './poster.css';

interface Props {
  readonly game: GameId;
  readonly seats: SeatRange;
  /** How long a match takes at this table, in place of the game's usual length. */
  readonly length?: string;
  /** Pasted across the artwork: why the game does not fit, say. */
  readonly notice?: string | null;
}

export function Poster({ game, seats, length, notice }: Props): ReactNode {
  return (
    <span className="poster" data-mood={game}>
      <span className="poster-art">
        <Artwork game={game} />
      </span>
      <span className="poster-name display">{gameWord(game, 'name')}</span>{' '}
      <span className="poster-facts">
        {seatRangeText(seats)} · {length ?? gameWord(game, 'length')}
      </span>{' '}
      {notice && <span className="poster-notice">{notice}</span>}
    </span>
  );
}
