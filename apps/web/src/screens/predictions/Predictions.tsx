import { PREDICTION_POINTS, type Question, questions } from '@standoff/protocol/options';
import { allSeats, at, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useCrowd } from '../../connection/useCrowd.ts';
import { t } from '../../locales/evening.ts';
import { refusalText } from '../../locales/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { shareOf } from '../audience/shares.ts';
import type { Showing } from '../showing/showing.ts';
import { ReactionButtons } from '../talk/Reactions.tsx';
import { SeatChoices } from '../talk/SeatChoices.tsx';
import './predictions.css';

interface Props {
  readonly showing: Showing;
  /** Why they have nothing else to do. */
  readonly note?: string | undefined;
  /** Leaves room for a game's own controls. A player's reactions are in their table talk. */
  readonly brief?: boolean;
  /** Another button, beside the predictions. */
  readonly children?: ReactNode;
}

/** The controls of someone who is watching, or out. */
export function Predictions({ showing, note, brief = false, children }: Props): ReactNode {
  const { points, last } = useTable().forecast;
  const verdict =
    last &&
    t(last.right ? 'predict.right' : 'predict.wrong', { name: showing.everyone.name(last.seat) });
  return (
    <section className="predictions" aria-label={t('predict.title')} data-brief={brief}>
      <p aria-live="polite">
        <span>{verdict ?? note ?? t('predict.invite')}</span>{' '}
        <b>{t('predict.points', { count: points })}</b>
      </p>
      <div className="button-row">
        {questions.map((question) => (
          <Prediction key={question} showing={showing} question={question} />
        ))}
        {children}
      </div>
      {!brief && <ReactionButtons />}
    </section>
  );
}

function Prediction({
  showing: { game, match, cast, everyone, seats: tableSeats },
  question,
}: {
  readonly showing: Showing;
  readonly question: Question;
}): ReactNode {
  const { viewer, forecast, connection } = useTable();
  const bets = useCrowd('crowdTotals').bets[question];
  const [isAsking, setIsAsking] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const pick = forecast.picks[question] ?? null;
  const isShut = match.countdown?.kind === 'beat';
  // That refusal holds only for as long as a result is on show.
  const obstacle = isShut ? 'predictionsClosed' : refusal === 'predictionsClosed' ? null : refusal;

  /** The choices stay up until the table has taken one, so that no pick looks made when it is not. */
  async function predict(seat: Seat): Promise<void> {
    const reply = await connection.send({ type: 'predict', question, seat });
    setRefusal(reply.ok ? null : reply.reason);
    if (reply.ok) setIsAsking(false);
  }

  const seats = allSeats(cast.people.length).filter(
    (seat) => question === 'wins' || !game.isOut?.(match.view, seat),
  );
  const worth = t('predict.points', { count: PREDICTION_POINTS[question] });
  return (
    <>
      <Button
        tone={pick === null ? 'main' : 'plain'}
        aria-disabled={pick !== null || undefined}
        onClick={() => setIsAsking(pick === null)}
      >
        {t(`predict.${question}`)}{' '}
        <small>{pick === null ? worth : <bdi>{everyone.name(pick)}</bdi>}</small>
      </Button>
      {isAsking && (
        <Dialog title={t(`predict.${question}`)} onClose={() => setIsAsking(false)}>
          <SeatChoices
            label={t(`predict.stands.${question}`, { points: worth })}
            cast={cast}
            seats={seats}
            noteOn={(seat) => (viewer ? shareOf(at(tableSeats, seat), bets) : '')}
            onPick={(seat) => void predict(at(tableSeats, seat))}
          />
          <p className="prediction-obstacle" role="status">
            {obstacle && refusalText(obstacle)}
          </p>
        </Dialog>
      )}
    </>
  );
}
