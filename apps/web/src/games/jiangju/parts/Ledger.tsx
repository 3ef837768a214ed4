import { at } from '@standoff/rules';
import {
  factions,
  type Jiangju,
  type JiangjuPhase,
  roles,
  type ScoreLine,
  totalsOf,
} from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../screens.ts';
import { lineOnShow } from '../queries.ts';
import { t } from '../t.ts';
import { figure, signed } from '../text.ts';
import { Glyph } from './Glyph.tsx';
import './ledger.css';

export function isScoring(phase: JiangjuPhase): phase is Extract<JiangjuPhase, { lines: unknown }> {
  return 'lines' in phase;
}

interface Props extends StageProps<Jiangju> {
  readonly lines: readonly ScoreLine[];
}

/** Each team's score, line by line. A phone shows the emblems and points alone. */
export function Ledger({ view, cast, lines }: Props): ReactNode {
  const totals = totalsOf(lines);
  return (
    <section className="jiangju-ledger" aria-label={t('ledger.title')}>
      {factions.map((team) => (
        <div key={team} data-faction={team}>
          <h2>
            <Glyph of={team} /> <span>{t(`teams.${team}`)}</span> {figure(totals[team])}
          </h2>
          <ol aria-label={t(`teams.${team}`)}>
            {lines
              .filter((line) => line.team === team)
              .map((line) => (
                <Line key={line.seat} view={view} cast={cast} line={line} />
              ))}
          </ol>
        </div>
      ))}
    </section>
  );
}

function Line({ view, cast, line }: StageProps<Jiangju> & { readonly line: ScoreLine }): ReactNode {
  const { name, look } = at(cast.people, line.seat);
  const { role } = at(view.players, line.seat);
  return (
    <li data-latest={line === lineOnShow(view.phase)}>
      <Portrait look={look} />
      <span className="jiangju-ledger-why">
        <bdi>{name}</bdi>{' '}
        <small>{role && t(`ledger.${line.reason}`, { worth: roles[role].worth })}</small>
      </span>{' '}
      <span className="display">{signed(line.points)}</span>
    </li>
  );
}
