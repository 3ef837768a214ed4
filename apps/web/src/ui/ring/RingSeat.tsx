import { type CSSProperties, type ReactNode, useId } from 'react';
import type { Person } from '../cast.ts';
import { useShortcut } from '../keys/shortcuts.ts';
import { BotTag } from '../NameTag.tsx';
import { colourOf } from '../puppet/coats.ts';
import type { Acting } from '../puppet/Puppet.tsx';
import type { Point } from './geometry.ts';

/** What a game shows of one seat. */
export interface SeatStatus extends Pick<Acting, 'pose' | 'mood' | 'gear'> {
  /** `down` has been shot; `out` takes no part for now. */
  readonly state?: 'in' | 'down' | 'out';
  readonly spotlight?: boolean;
  /** Pinned to the disc's outer shoulder: a card, say. */
  readonly badge?: ReactNode;
  /** Pinned to its inner shoulder: a tick, a star. */
  readonly mark?: ReactNode;
  /** Drawn behind a face, in place of a whole figure's `gear`: a shield, say. */
  readonly outline?: ReactNode;
  /** A word or two stamped across the disc. */
  readonly stamp?: string | undefined;
  /** One short line under the name. */
  readonly caption?: ReactNode;
  /** A bright figure laid on the disc: what this seat gains, say. */
  readonly chip?: string | undefined;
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
  readonly status: SeatStatus;
  readonly place: Point;
  readonly middle: Point;
  readonly labelWidth: number;
  readonly isMe: boolean;
  readonly aimText: string;
  readonly pick: SeatPick | null;
  /** Their face, or their whole figure. */
  readonly children: ReactNode;
}

export function RingSeat(props: Props): ReactNode {
  const { person, status, place, middle, labelWidth, isMe, aimText, pick, children } = props;
  const id = useId();
  const shortcut = useShortcut(pick?.shortcut);
  const stamp = status.stamp ?? person.note;
  return (
    <li
      className="seat"
      data-state={status.state ?? 'in'}
      data-spotlight={status.spotlight ?? false}
      data-me={isMe}
      data-side={place.x < middle.x - 1 ? 'left' : 'right'}
      style={{ left: place.x, top: place.y, '--coat': colourOf(person.look) } as CSSProperties}
    >
      {status.outline && <span className="seat-outline">{status.outline}</span>}
      <span className="seat-disc">{children}</span>
      <bdi
        className="seat-name"
        data-long={person.name.length > 7}
        style={{ maxWidth: labelWidth }}
      >
        {person.name}
      </bdi>
      <span id={id} className="seat-details">
        {person.isBot && <BotTag />}
        {status.caption !== undefined && <span className="seat-caption">{status.caption} </span>}
        {stamp && (
          <span key={stamp} className="seat-stamp">
            {stamp}{' '}
          </span>
        )}
        {status.chip && (
          <span key={status.chip} className="seat-chip">
            {status.chip}{' '}
          </span>
        )}
        {status.stamp && person.note && <span className="seat-note">{person.note} </span>}
        <span className="unseen">{[status.description, aimText].filter(Boolean).join('. ')}</span>
      </span>
      {status.mark && (
        <span className="seat-mark" aria-hidden="true">
          {status.mark}
        </span>
      )}
      {status.badge && (
        <span className="seat-badge" aria-hidden="true">
          {status.badge}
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
