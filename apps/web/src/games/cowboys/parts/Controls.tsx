import { at, type Seat } from '@standoff/rules';
import { type Cowboys, isAiming } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { NameTag } from '../../../ui/NameTag.tsx';
import { Secret } from '../../../ui/Secret.tsx';
import { Threats } from '../../../ui/Threats.tsx';
import type { PhoneProps } from '../../screens.ts';
import { cardInPlay, isGhost } from '../queries.ts';
import { t } from '../t.ts';
import { cardName } from './explain.ts';
import { GhostNote } from './Ghosts.tsx';
import { Hand, HeldHand } from './Hand.tsx';
import { Shots } from './Shots.tsx';
import { Steps } from './Steps.tsx';
import { Trick } from './Trick.tsx';
import { threatOf } from './threat.ts';

export const COUNT_KEY = 'D';

interface Props extends PhoneProps<Cowboys> {
  /** Whom this phone is about to pick. */
  readonly chosen: Seat | null;
  /** How many times this phone has aimed. */
  readonly aims: number;
}

/** Under the ring: a strip that says how you stand, and below it the cards. */
export function Controls(props: Props): ReactNode {
  const { view, cast, mine, choices, act } = props;
  if (view.phase.name === 'volley') return <Shots view={view} cast={cast} volley={view.phase} />;
  if (!mine.card && choices.some(({ type }) => type === 'ready')) {
    return (
      <Hand hand={mine.hand} onPlay={(card) => act({ type: 'ready', card })}>
        <Standing {...props} />
      </Hand>
    );
  }
  return (
    <>
      <div className="cowboys-strip">
        <Standing {...props} />
      </div>
      <div className="cowboys-cards">
        <Cards {...props} />
      </div>
    </>
  );
}

function Standing(props: Props): ReactNode {
  const { view, cast, seat } = props;
  const { phase, cowboys } = view;
  const threat = threatOf(props);
  if (at(cowboys, seat).downfall) return <p className="cowboys-note">{threat.text}</p>;
  if (isAiming(phase)) return <Aiming {...props} />;
  if (phase.name === 'spin' || phase.name === 'badge') {
    return <p className="cowboys-note">{t('goal')}</p>;
  }
  return <Threats cast={cast} {...threat} />;
}

function Aiming({ view, cast, seat, mine, choices, pending, aims, act }: Props): ReactNode {
  const mayCount = pending?.type !== 'count' && choices.some(({ type }) => type === 'count');
  return (
    <>
      {/* Each aim makes it pulse anew, which confirms the tap and shows nothing of the target. */}
      <div key={aims} className="cowboys-aim" data-aimed={mine.aim !== null}>
        <Secret label={t('secrets.aim')}>
          <Icon name="sight" />
          {mine.aim === null ? t('secrets.noAim') : <NameTag {...at(cast.people, mine.aim)} />}
        </Secret>
      </div>
      {seat === view.sheriff && (
        <Button
          tone="main"
          shortcut={COUNT_KEY}
          barred={!mayCount}
          onClick={() => act({ type: 'count' })}
        >
          {t('actions.count')}
        </Button>
      )}
    </>
  );
}

function Cards(props: Props): ReactNode {
  const { view, seat, mine, choices } = props;
  const { phase } = view;
  const played = cardInPlay(phase);
  const myCard = mine.card && at(view.cowboys, seat).alive && (
    <Secret label={t('secrets.card')}>
      <Trick
        card={mine.card}
        shape={played ? 'row' : 'wide'}
        notice={played ? t('secrets.card') : undefined}
      />
    </Secret>
  );
  if (played) {
    return (
      <>
        <Trick key={played.seat} card={played.card} shape="wide" />
        {choices.some(({ type }) => type === 'pick') ? <ConfirmPick {...props} /> : myCard}
      </>
    );
  }
  if (myCard) return myCard;
  if (isGhost(view, seat)) return <GhostNote {...props} />;
  return at(view.cowboys, seat).alive ? <HeldHand hand={mine.hand} /> : <Steps phase={phase} />;
}

function ConfirmPick({ view: { phase }, cast, chosen, pending, act }: Props): ReactNode {
  if (phase.name !== 'pick' || chosen === null) {
    return <p className="cowboys-note">{t('actions.pickFirst')}</p>;
  }
  return (
    <Button
      tone="main"
      barred={pending !== null}
      onClick={() => act({ type: 'pick', target: chosen })}
    >
      {t('actions.confirm', { card: cardName(phase.card), name: cast.name(chosen) })}
    </Button>
  );
}
