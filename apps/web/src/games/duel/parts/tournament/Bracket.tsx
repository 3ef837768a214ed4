import { at, range, type Seat } from '@standoff/rules';
import {
  type DuelSummary,
  finalOf,
  placeOf,
  type Tie,
  type Tournament,
  type TournamentView,
} from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { Bubble } from '../../../../ui/Bubble.tsx';
import { Portrait } from '../../../../ui/puppet/Portrait.tsx';
import type { StageProps } from '../../../screens.ts';
import { t } from '../../t.ts';
import { MoveIcon } from '../MoveIcon.tsx';
import { Chambers, Hits } from '../Tally.tsx';
import { stageName } from './text.ts';
import './bracket.css';

interface Props extends StageProps<Tournament> {
  readonly me?: Seat | undefined;
  /** Those who can be seen elsewhere, and have their bubbles there. */
  readonly inStreet: readonly Seat[];
}

/** Between stages it is whole. While duels are on, it leaves out the stages that are over. */
export function Bracket(props: Props): ReactNode {
  const { view } = props;
  const last = finalOf(view.ties).stage;
  const first = view.phase === 'pairing' || view.phase === 'over' ? 0 : view.stage;
  return (
    <section className="bracket" aria-label={t('knockout.bracket')}>
      <div className="bracket-stages" data-stages={last - first + 1}>
        {range(first, last).map((stage) => (
          <div key={stage} className="bracket-stage" data-now={stage === view.stage}>
            <p className="bracket-title">
              <span>{stageName(view, stage)}</span>
            </p>
            <ol aria-label={stageName(view, stage)}>
              {[...view.ties.keys()]
                .filter((place) => at(view.ties, place).stage === stage)
                .map((place) => (
                  <li key={place}>
                    <div
                      className="bracket-tie"
                      data-bye={at(view.ties, place).result?.by === 'bye'}
                    >
                      <Entrant {...props} place={place} side={0} />
                      <Entrant {...props} place={place} side={1} />
                    </div>
                  </li>
                ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}

function Entrant(props: Props & { readonly place: number; readonly side: number }): ReactNode {
  const { view, cast, me, inStreet, place, side } = props;
  const tie = at(view.ties, place);
  const seat = tie.seats[side] ?? null;
  if (seat === null) {
    return (
      <p className="bracket-entrant muted">
        <span className="bracket-name">{tie.result ? t('knockout.bye') : ''}</span>
      </p>
    );
  }
  const { look, name, says } = at(cast.people, seat);
  const isOut = tie.result !== null && tie.result.winner !== seat;
  const speaksHere = placeOf(view.ties, seat) === place && !inStreet.includes(seat);
  return (
    <p className="bracket-entrant" data-out={isOut} data-me={seat === me}>
      <Portrait look={look} mood={isOut ? 'down' : tie.result ? 'gleeful' : 'glaring'} />
      <bdi className="bracket-name">{name}</bdi>
      {isOut && <span className="unseen"> {t('knockout.out')} </span>}
      <Form view={view} tie={tie} seat={seat} />
      {says && speaksHere && <Bubble>{says}</Bubble>}
    </p>
  );
}

interface FormProps {
  readonly view: TournamentView;
  readonly tie: Tie<DuelSummary>;
  readonly seat: Seat;
}

/** How a duellist stands: their move or their lock, their energy and their hits. */
function Form({ view, tie: { duel, seats }, seat }: FormProps): ReactNode {
  if (!duel) return null;
  const side = seats.indexOf(seat);
  const { energy, hits } = at(duel.duellists, side);
  const play = duel.phase === 'reveal' ? duel.plays?.[side] : undefined;
  return (
    <span className="bracket-form">
      {play && (
        <span
          className="bracket-move"
          role="img"
          aria-label={t(`moves.${play.move}`)}
          data-hit={play.hit}
        >
          <MoveIcon move={play.move} />
        </span>
      )}
      {duel.phase === 'choose' && view.locked[seat] && (
        <span className="bracket-lock" role="img" aria-label={t('lockedIn')} />
      )}
      {duel.phase !== 'over' && (
        <span role="img" aria-label={t('energy', { count: energy })}>
          <Chambers energy={energy} />
        </span>
      )}
      <Hits hits={hits} target={view.settings.target} />
    </span>
  );
}
