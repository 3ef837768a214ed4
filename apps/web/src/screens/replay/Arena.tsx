import { allSeats, at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Show } from '../../games/Show.tsx';
import { t } from '../../locales/replay.ts';
import type { Cast } from '../../ui/cast.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { MarkSign } from './MarkSign.tsx';
import type { Replay } from './open.ts';
import { observationOf, viewOf } from './reading.ts';
import { SeatPhone } from './SeatPhone.tsx';
import type { Vantage } from './VantagePicker.tsx';
import './arena.css';

const MOST_AT_FULL_SIZE = 6;

interface Props {
  readonly replay: Replay;
  readonly index: number;
  /** With the bubbles of this moment. */
  readonly cast: Cast;
  readonly vantage: Vantage;
}

/** One moment of the match, with as much as the vantage knows of it. */
export function Arena({ replay, index, cast, vantage }: Props): ReactNode {
  const { screens, notes, moments } = replay;
  const { frame } = at(moments, index);
  const view = viewOf(frame);
  const seats = allSeats(cast.people.length);
  const secretsOf = (seat: Seat): object => observationOf(frame, seat, view).mine;
  const shown = vantage === 'secrets' ? notes.faceUp(view, seats.map(secretsOf)) : view;
  const isSeat = typeof vantage === 'number';

  return (
    <div className="replay-views" data-vantage={isSeat ? 'seat' : vantage}>
      <div className="replay-stage">
        <Show screens={screens} view={shown} cast={cast} />
      </div>
      {isSeat && (
        <SeatPhone key={vantage} screens={screens} frame={frame} seat={vantage} cast={cast} />
      )}
      {vantage !== 'table' && (
        <Secrets replay={replay} index={index} seats={isSeat ? [vantage] : seats} unseen={isSeat} />
      )}
    </div>
  );
}

interface SecretsProps extends Pick<Props, 'replay' | 'index'> {
  readonly seats: readonly Seat[];
  /** Beside a phone, which is only a picture, the list is for screen readers. */
  readonly unseen: boolean;
}

function Secrets({ replay, index, seats, unseen }: SecretsProps): ReactNode {
  const { notes, cast, moments, marks } = replay;
  const { frame } = at(moments, index);
  const bluffs = marks.filter(
    ({ kind, from, to }) => kind === 'bluff' && from <= index && index <= to,
  );
  return (
    <ul
      className={unseen ? 'unseen' : 'replay-secrets'}
      aria-label={t('secrets.title')}
      data-crowded={seats.length > MOST_AT_FULL_SIZE}
      // It may scroll, which takes the focus.
      tabIndex={unseen ? undefined : 0}
    >
      {seats.map((seat) => {
        const secrets = notes.secrets(observationOf(frame, seat), cast);
        const bluff = bluffs.findLast((mark) => mark.seat === seat);
        return (
          <li key={seat} data-bluffing={bluff !== undefined}>
            <NameTag {...at(cast.people, seat)} />{' '}
            <span>{secrets.join(' · ') || t('secrets.none')}</span>{' '}
            {bluff && (
              <strong className="replay-bluff">
                <MarkSign kind="bluff" /> {bluff.text()}
              </strong>
            )}
          </li>
        );
      })}
    </ul>
  );
}
