import { at, range } from '@standoff/rules';
import type { CSSProperties, ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Puppet } from '../../ui/puppet/Puppet.tsx';
import { CorkLog } from '../corks/CorkLog.tsx';
import { LobbedCork } from '../corks/LobbedCork.tsx';
import { type Lob, lobBetween } from '../corks/lob.ts';
import { type CorkShot, latestFrom, useCorks } from '../corks/useCorks.ts';
import { isCrowd } from '../crowd/size.ts';
import { byName } from '../seats/people.ts';
import { remarksOf, saidBy } from '../showing/remarks.ts';
import { nextOffer } from '../vote/offers.ts';
import { Figure } from './Figure.tsx';
import { layOutLineUp } from './line-up-layout.ts';
import './line-up.css';
import './stands.css';

/** In the pixels of the layout. */
const EM = 16;
/** From this many in one row, names take turns on two lines. */
const STAGGERED = 9;
/** More lines than this with no cork on them would hide a crowd's names. */
const MOST_IDLE_AIMS = 6;

/**
 * The cast on the big screen, in the order of their seats, and a shadow for each who is missing.
 * A crowd sits in stands, in the order of their names, so that each can find their own.
 */
export function LineUp(): ReactNode {
  const atTable = useTable();
  const { table, heard } = atTable;
  const shots = useCorks();
  const places = table.players.length + nextOffer(atTable).missing;
  const inStands = isCrowd(places);
  const players = inStands ? table.players.toSorted(byName) : table.players;
  const { rows, rowHeight, slot, puppetWidth, scale, rowOf, headAt } = layOutLineUp(places);
  const placeByPlayer = new Map(players.map(({ id }, place) => [id, place]));
  const placeOf = (player: number): number => placeByPlayer.get(player) ?? 0;
  const lobOf = ({ from, to }: CorkShot): Lob =>
    lobBetween(headAt(placeOf(from)), headAt(placeOf(to)), scale);
  const standingAt = (place: number): CSSProperties =>
    ({ '--x': `${headAt(place).x / EM}em`, '--row': rowOf(place) }) as CSSProperties;
  const sizes = {
    '--slot': `${slot / EM}em`,
    '--puppet': `${puppetWidth / EM}em`,
    '--rows': rows,
    '--row-height': `${rowHeight / EM}em`,
  };

  // In the stands a bubble would lie over someone else's name, so the gallery shows what is said.
  const remarks = inStands ? [] : remarksOf(heard, table);
  const oldAims = shots.filter(({ stage }) => stage === 'aiming').slice(0, -MOST_IDLE_AIMS);
  const drawn = inStands ? shots.filter((shot) => !oldAims.includes(shot)) : shots;
  // In the stands only its neighbours watch a cork, so that one does not redraw everyone.
  const seenFrom = (place: number): readonly CorkShot[] =>
    drawn.filter(
      ({ from, to }) => !inStands || placeOf(from) === place || Math.abs(placeOf(to) - place) <= 1,
    );

  return (
    <div
      className="line-up"
      data-crowd={!inStands && places >= STAGGERED}
      data-stands={inStands}
      style={sizes as CSSProperties}
    >
      {range(players.length, places - 1).map((place) => (
        <span key={place} className="line-up-gap" style={standingAt(place)}>
          <Puppet look={place} />
        </span>
      ))}
      <ul aria-label={t('match.table')}>
        {players.map((player, place) => {
          const shot = latestFrom(player.id, drawn);
          return (
            <Figure
              key={player.id}
              player={player}
              says={saidBy(player.id, remarks)}
              shots={seenFrom(place)}
              gun={shot && { ...lobOf(shot).gun, isFiring: shot.stage === 'flying' }}
              sideOf={(other) => (headAt(placeOf(other)).x > headAt(place).x ? 1 : -1)}
              style={standingAt(place)}
            />
          );
        })}
      </ul>
      <svg className="line-up-lobs" viewBox={`0 0 ${EM} ${EM}`} aria-hidden="true">
        {drawn.map((shot) => (
          <LobbedCork
            key={shot.key}
            shot={shot}
            lob={lobOf(shot)}
            look={at(players, placeOf(shot.from)).look}
          />
        ))}
      </svg>
      <CorkLog shots={shots} />
    </div>
  );
}
