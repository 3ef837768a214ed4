import { allSeats, at, isAddressed, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/evening.ts';
import { Button } from '../../ui/Button.tsx';
import type { Showing } from '../showing/showing.ts';
import { SeatChoices } from './SeatChoices.tsx';

interface Props {
  readonly showing: Showing;
  readonly seat: Seat;
  onSent(): void;
}

/** The game's one-tap lines. One that names somebody takes a second tap, to say whom. */
export function Lines({
  showing: { game, screens, match, cast, seats },
  seat,
  onSent,
}: Props): ReactNode {
  const { send } = useTable();
  const [addressed, setAddressed] = useState<string | null>(null);

  const offer = (line: string): string => screens.lineText(line, null).replace(/…[.。]$/, '…');

  function say(words: { line: string; to?: Seat }): void {
    void send({ type: 'say', ...words });
    onSent();
  }

  if (!game.lines?.(match.view).length) return null;
  if (addressed) {
    return (
      <SeatChoices
        label={offer(addressed)}
        cast={cast}
        seats={allSeats(cast.people.length).filter((other) => other !== seat)}
        onPick={(to) => say({ line: addressed, to: at(seats, to) })}
      />
    );
  }
  return (
    <fieldset className="choices">
      <legend className="muted">{t('talk.mayLie')}</legend>
      {game.lines?.(match.view).map((line) => (
        <Button key={line} onClick={() => (isAddressed(line) ? setAddressed(line) : say({ line }))}>
          {offer(line)}
        </Button>
      ))}
    </fieldset>
  );
}
