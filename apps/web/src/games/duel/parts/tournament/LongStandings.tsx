import { at, type Seat } from '@standoff/rules';
import { type League, qualifiers, standings, type Tournament } from '@standoff/rules/duel';
import type { CSSProperties, ReactNode } from 'react';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../../screens.ts';
import { t } from '../../t.ts';
import { NextDuel, nextDuelOf } from './NextDuel.tsx';
import './standings.css';
import './long-standings.css';

/** How many places a small screen shows, besides its owner's and their rival's. */
const BEST_ON_A_PHONE = 6;

interface Props extends StageProps<Tournament> {
  readonly league: League;
  readonly me?: Seat | undefined;
}

/** The standings of a large league, a line each: the place, the wins and the next rival. */
export function LongStandings({ view, cast, league, me }: Props): ReactNode {
  const rows = standings(view.ties, league);
  const best = qualifiers(league);
  // A line is about seven times as wide as it is high, and a screen two and a half times.
  const columns = Math.round(Math.sqrt(rows.length / 2.6));
  const grid = { '--columns': columns, '--rows': Math.ceil(rows.length / columns) };
  const mine = me === undefined ? [] : [me, nextDuelOf(view, me)?.rival];
  return (
    <section className="league" aria-label={t('league.standings')}>
      <div className="league-long" style={grid as CSSProperties}>
        <ol>
          {rows.map(({ seat, heats }, place) => {
            const { look, name } = at(cast.people, seat);
            const next = nextDuelOf(view, seat);
            const wins = heats.filter((round) => round !== null).length;
            return (
              <li
                key={seat}
                className="league-entry"
                data-ahead={view.stage > 0 && place < best && next !== null}
                data-out={next === null}
                data-me={seat === me}
                data-near={place < BEST_ON_A_PHONE || mine.includes(seat)}
              >
                <span className="league-place">{view.stage > 0 && place + 1}</span>
                <Portrait look={look} mood={next ? 'smug' : 'down'} />
                <bdi className="league-name">{name}</bdi>
                <span
                  className="league-pip"
                  data-result={wins > 0 ? 'won' : 'due'}
                  role="img"
                  aria-label={t('league.wins', { count: wins })}
                >
                  {wins}
                </span>
                <NextDuel next={next} cast={cast} />
              </li>
            );
          })}
        </ol>
        <p className="league-key">
          {t(view.stage === 0 ? 'league.format' : 'league.longKey', { heats: league.heats, best })}
        </p>
      </div>
    </section>
  );
}
