import { allSeats, at, type Input, type Seat } from '@standoff/rules';
import { bots, type Lineup } from '@standoff/rules/bots';
import type { ReactNode } from 'react';
import { viewOf } from '../screens/replay/reading.ts';
import { FaceUpPhone } from '../screens/replay/SeatPhone.tsx';
import { NameTag } from '../ui/NameTag.tsx';
import { useSize } from '../ui/useSize.ts';
import { Device, type Drawn, TimeLeft } from './Device.tsx';
import { Ending } from './Ending.tsx';
import { CAPTION_HEIGHT, evenColumns, GAP, phoneWidth } from './layout.ts';
import { Select } from './Select.tsx';
import { PERSON, type Setup } from './setup.ts';
import '../screens/header/phone-header.css';

interface Props extends Drawn {
  readonly setup: Setup;
  send(input: Input): void;
  onLineup(lineup: Lineup): void;
}

export function Phones({ setup, send, onLineup, ...drawn }: Props): ReactNode {
  const { game, seats, lineup } = setup;
  const [box, room] = useSize();
  const width = phoneWidth(seats, room);
  const gridTemplateColumns = `repeat(${evenColumns(seats, width, room)}, ${width}px)`;
  return (
    <div ref={box} className="workbench-phones" style={{ gap: GAP, gridTemplateColumns }}>
      {allSeats(seats).map((seat) => (
        <section key={seat} aria-label={`Seat ${seat}`}>
          <div className="workbench-caption" style={{ height: CAPTION_HEIGHT }}>
            <span>
              <span className="muted">{seat}</span> {drawn.cast.name(seat)}
            </span>
            <Select
              label={`Player in seat ${seat}`}
              isLabelHidden
              value={lineup[seat] ?? PERSON}
              values={[PERSON, ...bots[game].levels]}
              onChange={(level) => onLineup(lineup.with(seat, level === PERSON ? null : level))}
            />
          </div>
          <Device {...drawn} kind="phone" width={width}>
            <Phone {...drawn} seat={seat} send={send} />
          </Device>
        </section>
      ))}
    </div>
  );
}

interface PhoneProps extends Drawn, Pick<Props, 'send'> {
  readonly seat: Seat;
}

function Phone({ seat, send, ...drawn }: PhoneProps): ReactNode {
  const { position, screens, cast } = drawn;
  const { match } = position;
  const winners = match.game.outcome(match.state)?.winners;
  return (
    <>
      <header className="phone-header">
        <h1>
          <NameTag {...at(cast.people, seat)} />
        </h1>
        {!winners && <span className="eyebrow">{screens.progress(viewOf(position))}</span>}
        <TimeLeft match={match} />
      </header>
      <div className="match-arena">
        {winners ? (
          <Ending {...drawn} winners={winners} me={seat} />
        ) : (
          <FaceUpPhone
            screens={screens}
            frame={position}
            seat={seat}
            cast={cast}
            act={(action) => send({ type: 'act', actor: seat, action })}
          />
        )}
      </div>
    </>
  );
}
