import { allSeats, at } from '@standoff/rules';
import { DIPLOMATS, type Diplomats, nations, type Verdict } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import { NameTag } from '../../../ui/NameTag.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { explainReason } from './reasons.ts';
import { Suit } from './Suit.tsx';
import { SealShape } from './scraps.tsx';
import './clippings.css';

export function Goals({ inFull = false }: { readonly inFull?: boolean }): ReactNode {
  return (
    <ul className="dip-clippings" aria-label={t('allGoals')}>
      {nations.map((nation) => (
        <li key={nation} className="dip-clipping">
          <div className="dip-masthead">
            <Suit nation={nation} />
            <CutOut>{t(`nations.${nation}`)}</CutOut>
          </div>
          <div className="dip-story">{t(`goals.${nation}`)}</div>
          {inFull && <small>{t(`smallPrint.${nation}`)}</small>}
        </li>
      ))}
    </ul>
  );
}

interface VerdictsProps extends StageProps<Diplomats> {
  readonly verdicts: readonly Verdict[];
}

export function Verdicts({ view, cast, verdicts }: VerdictsProps): ReactNode {
  return (
    <ul className="dip-clippings" aria-label={t('verdicts')}>
      {allSeats(DIPLOMATS).map((seat) => {
        const { won, reason } = at(verdicts, seat);
        const { nation } = at(view.diplomats, seat);
        return (
          <li key={seat} className="dip-clipping dip-verdict" data-won={won}>
            <NameTag {...at(cast.people, seat)} />{' '}
            {nation && (
              <span className="dip-verdict-nation display">
                <Suit nation={nation} />
                {t(`nations.${nation}`)}{' '}
              </span>
            )}
            <span className="dip-verdict-stamp">{won ? <Seal>{t('won')}</Seal> : t('lost')} </span>
            <div className="dip-story">{explainReason(view, reason, cast)}</div>
          </li>
        );
      })}
    </ul>
  );
}

/** A word or a figure, pressed into wax. */
export function Seal({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <span className="dip-seal">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <SealShape />
      </svg>
      <span>{children}</span>
    </span>
  );
}

/** A word whose letters were each cut from a different page. */
function CutOut({ children }: { readonly children: string }): ReactNode {
  const letters = [...children].map((letter, place) => ({ letter, place }));
  return (
    <span className="dip-cut-out" role="img" aria-label={children}>
      {letters.map(({ letter, place }) => (
        <span key={place}>{letter}</span>
      ))}
    </span>
  );
}
