import { at, range, type Seat } from '@standoff/rules';
import {
  type League,
  type LeagueRow,
  qualifiers,
  standings,
  type Tournament,
} from '@standoff/rules/duel';
import type { CSSProperties, ReactNode } from 'react';
import { Bubble } from '../../../../ui/Bubble.tsx';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../../screens.ts';
import { t } from '../../t.ts';
import { NextDuel, nextDuelOf } from './NextDuel.tsx';
import './standings.css';

interface Props extends StageProps<Tournament> {
  readonly league: League;
  readonly me?: Seat | undefined;
}

/** A league's players, the best first, each with their record and their next rival. */
export function Standings(props: Props): ReactNode {
  const { view, league } = props;
  const rows = standings(view.ties, league);
  const count = qualifiers(league);
  return (
    <section className="league" aria-label={t('league.standings')}>
      <div className="league-sheet" style={gridOf(rows.length)}>
        <ol>
          {rows.map((row, place) => (
            <Entry key={row.seat} {...props} row={row} isAhead={view.stage > 0 && place < count} />
          ))}
        </ol>
        <p className="league-key">
          {t(view.stage === 0 ? 'league.format' : 'league.key', {
            heats: league.heats,
            best: count,
          })}
        </p>
      </div>
    </section>
  );
}

/** How many rows and columns there are on a wide screen, and on a narrow one. */
function gridOf(players: number): CSSProperties {
  const wide = Math.min(4, Math.ceil(players / 4));
  const narrow = Math.min(2, Math.ceil(players / 5));
  return {
    '--wide-columns': wide,
    '--wide-rows': Math.max(Math.min(players, 4), Math.ceil(players / wide)),
    '--narrow-columns': narrow,
    '--narrow-rows': Math.ceil(players / narrow),
  } as CSSProperties;
}

function Entry(props: Props & { readonly row: LeagueRow; readonly isAhead: boolean }): ReactNode {
  const { view, cast, league, me, row, isAhead } = props;
  const { look, name, says } = at(cast.people, row.seat);
  const next = nextDuelOf(view, row.seat);
  const mood = !next ? 'down' : row.heats.at(-1) === null ? 'sweating' : 'smug';
  return (
    <li
      className="league-entry"
      data-ahead={isAhead && next !== null}
      data-out={next === null}
      data-me={row.seat === me}
    >
      <Portrait look={look} mood={mood} />
      <bdi className="league-name">{name}</bdi>
      <span
        className="league-record"
        role="img"
        aria-label={t('league.wins', { count: row.heats.filter((round) => round !== null).length })}
      >
        {range(0, league.heats - 1).map((heat) => (
          <Pip key={heat} round={row.heats[heat]} />
        ))}
      </span>
      <NextDuel next={next} cast={cast} />
      {says && <Bubble key={says}>{says}</Bubble>}
    </li>
  );
}

/** One heat: the round in which it was won, a cross, or a blank. */
function Pip({ round }: { readonly round: number | null | undefined }): ReactNode {
  const result = round === undefined ? 'due' : round === null ? 'lost' : 'won';
  return (
    <span className="league-pip" data-result={result}>
      {round}
    </span>
  );
}
