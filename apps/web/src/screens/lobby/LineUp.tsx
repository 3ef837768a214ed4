import { at, range } from '@standoff/rules';
import type { CSSProperties, ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Puppet } from '../../ui/puppet/Puppet.tsx';
import type { Point } from '../../ui/ring/geometry.ts';
import { CorkLog } from '../corks/CorkLog.tsx';
import { LobbedCork } from '../corks/LobbedCork.tsx';
import { type Lob, lobBetween } from '../corks/lob.ts';
import { type CorkShot, latestFrom, useCorks } from '../corks/useCorks.ts';
import { nextOffer } from '../vote/offers.ts';
import { Figure } from './Figure.tsx';
import './line-up.css';

/** The row is laid out in pixels of a 1280 by 720 screen, where an em is 16. Its floor is at 0. */
const EM = 16;
const WIDTH = 1_200;
const WIDEST_SLOT = 190;
const WIDEST_PUPPET = 196;
/** A puppet's box is mostly air, so neighbours' boxes may overlap. */
const PUPPET_TO_SLOT = 1.6;
/** In a puppet's own units. */
const PUPPET = { width: 200, headToFloor: 150 };
/** From this many on, names take turns on two lines. */
const CROWD = 9;

/** The cast on the big screen, in the order of their seats, and a shadow for each who is missing. */
export function LineUp(): ReactNode {
  const atTable = useTable();
  const { players } = atTable.table;
  const shots = useCorks();
  const places = players.length + nextOffer(atTable).missing;
  const slot = Math.min(WIDEST_SLOT, WIDTH / places);
  const scale = Math.min(WIDEST_PUPPET, slot * PUPPET_TO_SLOT) / PUPPET.width;
  const seatOf = (player: number): number => players.findIndex(({ id }) => id === player);
  const headAt = (seat: number): Point => ({
    x: (seat - (places - 1) / 2) * slot,
    y: -PUPPET.headToFloor * scale,
  });
  const lobOf = ({ from, to }: CorkShot): Lob =>
    lobBetween(headAt(seatOf(from)), headAt(seatOf(to)), scale);
  const standingAt = (seat: number): CSSProperties =>
    ({ '--x': `${headAt(seat).x / EM}em` }) as CSSProperties;
  const sizes = { '--slot': `${slot / EM}em`, '--puppet': `${(scale * PUPPET.width) / EM}em` };

  return (
    <div className="line-up" data-crowd={places >= CROWD} style={sizes as CSSProperties}>
      {range(players.length, places - 1).map((seat) => (
        <span key={seat} className="line-up-gap" style={standingAt(seat)}>
          <Puppet look={seat} />
        </span>
      ))}
      <ul aria-label={t('match.table')}>
        {players.map((player, seat) => {
          const shot = latestFrom(player.id, shots);
          return (
            <Figure
              key={player.id}
              player={player}
              shots={shots}
              gun={shot && { ...lobOf(shot).gun, isFiring: shot.stage === 'flying' }}
              sideOf={(other) => (seatOf(other) > seat ? 1 : -1)}
              style={standingAt(seat)}
            />
          );
        })}
      </ul>
      <svg className="line-up-lobs" viewBox={`0 0 ${EM} ${EM}`} aria-hidden="true">
        {shots.map((shot) => (
          <LobbedCork
            key={shot.key}
            shot={shot}
            lob={lobOf(shot)}
            look={at(players, seatOf(shot.from)).look}
          />
        ))}
      </svg>
      <CorkLog shots={shots} />
    </div>
  );
}
