import type { Game, GameTypes, Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { type Picker, Ring } from '../../ui/ring/Ring.tsx';
import type { StageProps } from '../screens.ts';
import { fieldsText, pointsText, splitView } from './describe.ts';
import './defaults.css';

interface Props extends StageProps<GameTypes> {
  readonly game: Game;
  readonly me?: Seat;
  readonly picker?: Picker | undefined;
}

/** The cast in a ring, each with their score and whatever else the view says of them. */
export function Board({ game, view, cast, me, picker }: Props): ReactNode {
  const fields = splitView(view, cast.people.length);
  return (
    <Ring
      cast={cast}
      me={me}
      picker={picker}
      statusOf={(seat) => ({
        state: game.isOut?.(view, seat) ? 'out' : 'in',
        caption: [pointsText(view, seat), fieldsText(fields.of(seat), cast)]
          .filter(Boolean)
          .join(' · '),
      })}
    >
      <p className="plain-facts">{fieldsText(fields.table, cast)}</p>
    </Ring>
  );
}
