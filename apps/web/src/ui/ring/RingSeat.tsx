import { type ReactNode, useId } from 'react';
import type { Person } from '../cast.ts';
import { BotTag, Emblem } from '../Emblem.tsx';
import { useShortcut } from '../keys/shortcuts.ts';
import type { Point } from './geometry.ts';

/** How a game dresses one seat. */
export interface SeatDress {
  /** `down` has been shot; `out` takes no part for now. */
  readonly state?: 'in' | 'down' | 'out';
  readonly spotlight?: boolean;
  /** Pinned to the disc's outer shoulder: a card, say. */
  readonly badge?: ReactNode;
  /** Pinned to its inner shoulder: a tick, a star. */
  readonly mark?: ReactNode;
  /** Drawn behind the disc, half as wide again: a shield, say. */
  readonly halo?: ReactNode;
  /** A word or two stamped across the disc. */
  readonly stamp?: string | undefined;
  /** One short line under the name. */
  readonly caption?: ReactNode;
  /** A bright figure laid on the disc: what this seat gains, say. */
  readonly chip?: string | undefined;
  /** Slides from the middle of the table to this seat, once, and is gone. */
  readonly receives?: ReactNode;
  /** Whatever the badge and the mark show, in words, for a screen reader. */
  readonly description?: string | undefined;
}

export interface SeatPick {
  readonly label: string;
  readonly allowed: boolean;
  readonly shortcut: string | undefined;
  onPick(): void;
}

interface Props {
  readonly person: Person;
  readonly dress: SeatDress;
  readonly place: Point;
  readonly middle: Point;
  readonly labelWidth: number;
  readonly isMe: boolean;
  readonly aimText: string;
  readonly pick: SeatPick | null;
}

export function RingSeat(props: Props): ReactNode {
  const { person, dress, place, middle, labelWidth, isMe, aimText, pick } = props;
  const id = useId();
  const shortcut = useShortcut(pick?.shortcut);
  const stamp = dress.stamp ?? person.note;
  return (
    <li
      className="seat"
      data-state={dress.state ?? 'in'}
      data-spotlight={dress.spotlight ?? false}
      data-me={isMe}
      data-side={place.x < middle.x - 1 ? 'left' : 'right'}
      style={{ left: place.x, top: place.y }}
    >
      {dress.halo && <span className="seat-halo">{dress.halo}</span>}
      <span className="seat-disc">
        <Emblem look={person.look} />
      </span>
      <bdi
        className="seat-name"
        data-long={person.name.length > 7}
        style={{ maxWidth: labelWidth }}
      >
        {person.name}
      </bdi>
      <span id={id} className="seat-details">
        {person.isBot && <BotTag />}
        {dress.caption !== undefined && <span className="seat-caption">{dress.caption} </span>}
        {stamp && (
          <span key={stamp} className="seat-stamp">
            {stamp}{' '}
          </span>
        )}
        {dress.chip && (
          <span key={dress.chip} className="seat-chip">
            {dress.chip}{' '}
          </span>
        )}
        {dress.stamp && person.note && <span className="seat-note">{person.note} </span>}
        <span className="unseen">{[dress.description, aimText].filter(Boolean).join('. ')}</span>
      </span>
      {dress.mark && (
        <span className="seat-mark" aria-hidden="true">
          {dress.mark}
        </span>
      )}
      {dress.badge && (
        <span className="seat-badge" aria-hidden="true">
          {dress.badge}
        </span>
      )}
      {dress.receives && (
        <span
          className="seat-receives"
          style={{ transform: `translate(${middle.x - place.x}px, ${middle.y - place.y}px)` }}
        >
          {dress.receives}
        </span>
      )}
      {pick && (
        <button
          type="button"
          className="seat-pick"
          aria-label={pick.label}
          aria-describedby={id}
          aria-disabled={!pick.allowed || undefined}
          {...shortcut}
          onClick={pick.onPick}
        />
      )}
    </li>
  );
}
