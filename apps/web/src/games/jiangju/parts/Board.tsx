import { hauntedByCrowd, type Seat } from '@standoff/rules';
import type { Jiangju } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { Haunts } from '../../../ui/ring/Haunts.tsx';
import { type Aim, type Picker, Ring } from '../../../ui/ring/Ring.tsx';
import type { StageProps } from '../../screens.ts';
import { aimsOf } from '../queries.ts';
import { Middle } from './Middle.tsx';
import { flightsOf, statusOf } from './seat-status.tsx';
import './board.css';

interface Props extends StageProps<Jiangju> {
  readonly me?: Seat;
  readonly picker?: Picker | undefined;
  /** A phone's own secret aims, drawn in place of what everyone sees of those guns. */
  readonly secretAims?: readonly Aim[];
}

/** The players round the tension, on the stage and on a phone alike. */
export function Board({ view, cast, me, picker, secretAims = [] }: Props): ReactNode {
  const open = aimsOf(view).filter(
    (aim) => !secretAims.some(({ from, gun }) => from === aim.from && gun === aim.gun),
  );
  return (
    <Ring
      cast={cast}
      me={me}
      picker={picker}
      aims={[...open, ...secretAims]}
      flights={flightsOf(view)}
      statusOf={(seat) => statusOf(view, seat)}
      scenery={(plan) => (
        <Haunts
          cast={cast}
          plan={plan}
          haunting={view.players.map(({ haunting }) => haunting)}
          crowd={hauntedByCrowd(view)}
        />
      )}
    >
      <Middle view={view} />
    </Ring>
  );
}
