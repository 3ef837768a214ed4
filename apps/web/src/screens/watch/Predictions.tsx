import { PREDICTION_POINTS, type Question, questions } from '@standoff/protocol/options';
import { allSeats, type Seat } from '@standoff/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/evening.ts';
import { refusalText } from '../../locales/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Showing } from '../match/showing.ts';
import { ReactionButtons } from '../talk/Reactions.tsx';
import { SeatChoices } from '../talk/SeatChoices.tsx';
import './watch.css';

interface Props {
  readonly showing: Showing;
  /** Why they have nothing else to do. */
  readonly note?: string | undefined;
}

/** The controls of someone who is watching, or out. */
export function Predictions({ showing, note }: Props): ReactNode {
  const { points, last } = useTable().forecast;
  const verdict =
    last &&
    t(last.right ? 'predict.right' : 'predict.wrong', { name: showing.cast.name(last.seat) });
  return (
    <section className="predictions" aria-label={t('predict.title')}>
      <p aria-live="polite">
        <span>{verdict ?? note ?? t('predict.invite')}</span>{' '}
        <b>{t('predict.points', { count: points })}</b>
      </p>
      <div className="button-row">
        {questions.map((question) => (
          <Prediction key={question} showing={showing} question={question} />
        ))}
      </div>
      <ReactionButtons />
    </section>
  );
}

function Prediction({
  showing: { game, match, cast },
  question,
}: {
  readonly showing: Showing;
  readonly question: Question;
}): ReactNode {
  const { forecast, connection } = useTable();
  const [isAsking, setIsAsking] = useState(false);
  const [wanted, setWanted] = useState<Seat | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const pick = forecast.picks[question] ?? wanted;
  const isShut = match.countdown?.kind === 'beat';

  // The table takes no predictions while it shows a result, so one made then goes in just after.
  useEffect(() => {
    if (wanted === null || isShut) return;
    void connection.send({ type: 'predict', question, seat: wanted }).then((reply) => {
      if (!reply.ok && reply.reason === 'predictionsClosed') return;
      setWanted(null);
      setRefusal(reply.ok ? null : refusalText(reply.reason));
    });
  }, [connection, question, wanted, isShut]);

  const seats = allSeats(cast.people.length).filter(
    (seat) => question === 'wins' || !game.isOut?.(match.view, seat),
  );
  const worth = t('predict.points', { count: PREDICTION_POINTS[question] });
  return (
    <>
      <Button
        tone={pick === null ? 'main' : 'plain'}
        aria-disabled={pick !== null || undefined}
        aria-busy={wanted !== null}
        onClick={() => setIsAsking(pick === null)}
      >
        {t(`predict.${question}`)}{' '}
        <small>{pick === null ? (refusal ?? worth) : cast.name(pick)}</small>
      </Button>
      {isAsking && (
        <Dialog title={t(`predict.${question}`)} onClose={() => setIsAsking(false)}>
          <SeatChoices
            label={t(`predict.stands.${question}`, { points: worth })}
            cast={cast}
            seats={seats}
            onPick={(seat) => {
              setWanted(seat);
              setIsAsking(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
