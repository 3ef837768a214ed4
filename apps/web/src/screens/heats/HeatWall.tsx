import { at, currentHeats } from '@standoff/rules';
import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../locales/heats.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import type { Heats } from '../showing/focus.ts';
import type { Showing } from '../showing/showing.ts';
import { heatName } from './text.ts';
import './heat-wall.css';

const MOST_IN_A_COLUMN = 8;
const MOST_WITH_LARGE_FACES = 5;
const MOST_IN_A_ROW = 8;

interface Props {
  readonly showing: Showing;
  /** The stage of the heat that is on show. */
  readonly children: ReactNode;
}

/** While several heats are played, puts them all in small beside the stage. */
export function HeatWall({ showing, children }: Props): ReactNode {
  const { heats } = showing;
  if (!heats?.areMany || heats.views.length === 1) return children;
  const current = currentHeats(heats);
  return (
    <div className="heat-wall">
      <div className="heat-wall-stage">{children}</div>
      <ol
        aria-label={t('all')}
        data-columns={Math.ceil(current.length / MOST_IN_A_COLUMN)}
        data-few={current.length <= MOST_WITH_LARGE_FACES}
      >
        {current.map((heat) => (
          <Tile key={heat} showing={showing} heats={heats} heat={heat} />
        ))}
      </ol>
    </div>
  );
}

interface TileProps {
  readonly showing: Showing;
  readonly heats: Heats;
  readonly heat: number;
}

function Tile({ showing: { game, screens, everyone }, heats, heat }: TileProps): ReactNode {
  const { seats, leader } = at(heats.heats, heat);
  const view = heats.views.find((each) => each.heat === heat)?.view;
  if (!view) return null;
  const { fired = [], struck = [] } = leader === null ? screens.sceneOf(view) : {};
  const across = Math.ceil(seats.length / Math.ceil(seats.length / MOST_IN_A_ROW));
  return (
    <li
      className="heat-tile"
      aria-current={heat === heats.shown}
      data-bang={fired.length > 0}
      data-over={leader !== null}
    >
      <p>
        <b>{heatName(heats, heat)}</b>{' '}
        {leader === null && <span className="heat-progress">{screens.progress(view)}</span>}
      </p>
      {leader === null ? (
        <div className="heat-faces" style={{ '--across': across } as CSSProperties}>
          {seats.map((seat, own) => {
            const isHit = struck.includes(own);
            const isOut = !isHit && game.isOut?.(view, own) === true;
            const standing = fired.includes(own) ? 'glaring' : 'calm';
            return (
              <span key={seat} data-hit={isHit} data-out={isOut}>
                <Portrait
                  look={at(everyone.people, seat).look}
                  mood={isHit || isOut ? 'glum' : standing}
                />
              </span>
            );
          })}
        </div>
      ) : (
        <NameTag {...at(everyone.people, leader)} mood="gleeful" />
      )}
    </li>
  );
}
