import { at } from '@standoff/rules';
import type { Jiangju, JiangjuAction } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { Button, ConfirmButton } from '../../../ui/Button.tsx';
import type { PhoneProps } from '../../screens.ts';
import { aimsInSecret, gunsAreOut, isDark, loweringVoidsCards } from '../queries.ts';
import { t } from '../t.ts';
import { keys } from './keys.ts';
import { MyAim } from './secrets.tsx';
import { type Grip, isAmong } from './useGrip.ts';

const stay: JiangjuAction = { type: 'stay' };

/** The row under the thumb. */
export function Moves(props: PhoneProps<Jiangju> & { readonly grip: Grip }): ReactNode {
  const { view, seat, act, grip } = props;
  const { phase } = view;
  if (aimsInSecret(phase) || isDark(phase)) return <LockIn {...props} />;
  if (gunsAreOut(phase)) return <GunMoves {...props} gun={grip.gun} />;
  if (phase.name === 'flashback' && phase.seat === seat) {
    return (
      <div className="button-row">
        <Button onClick={() => act(stay)}>{t('actions.pass')}</Button>
        <Button tone="main" onClick={() => act(stay)}>
          {t('actions.endStory')}
        </Button>
      </div>
    );
  }
  if (phase.name === 'haunting') return <p className="jiangju-goal">{t('note.haunting')}</p>;
  if (view.shots || phase.name === 'flowers') return null;
  const { power } = at(view.players, seat);
  return (
    <p className="jiangju-goal">
      <span>{t(view.settings.mode === 'fast' ? 'note.fastGoal' : 'note.fullGoal')}</span>{' '}
      {power && <strong>{t(`powerRules.${power}`)}</strong>}
    </p>
  );
}

function LockIn(props: PhoneProps<Jiangju>): ReactNode {
  const { view, seat, mine, choices, pending, act } = props;
  const locked = at(view.players, seat).staying || !isAmong(choices, stay);
  const pointing = pending?.type === 'aim' ? pending.gun : null;
  const unpointed = mine.aims.some((aim, gun) => aim === null && gun !== pointing);
  return (
    <div className="jiangju-row jiangju-lock">
      <MyAim {...props} />
      {view.phase.name === 'draw' && unpointed && !locked ? (
        <ConfirmButton
          tone="main"
          shortcut={keys.lock}
          sure={t('actions.lockSure')}
          onConfirm={() => act(stay)}
        >
          {t('actions.lock')}
        </ConfirmButton>
      ) : (
        <Button tone="main" shortcut={keys.lock} barred={locked} onClick={() => act(stay)}>
          {t(locked ? 'actions.locked' : 'actions.lock')}
        </Button>
      )}
    </div>
  );
}

function GunMoves(props: PhoneProps<Jiangju> & Pick<Grip, 'gun'>): ReactNode {
  const { view, seat, choices, act, gun } = props;
  const lower: JiangjuAction = { type: 'lower', gun };
  const cock: JiangjuAction = { type: 'cock', gun };
  const asked = view.phase.name === 'answers' || view.phase.name === 'lastGun';
  const mayStay = isAmong(choices, stay) && !at(view.players, seat).staying;
  return (
    <div className="button-row">
      <ConfirmButton
        key={gun}
        shortcut={keys.lower}
        sure={t(loweringVoidsCards(view) ? 'actions.endSure' : 'actions.lowerSure')}
        barred={!isAmong(choices, lower)}
        onConfirm={() => act(lower)}
      >
        {t('actions.lower')}
      </ConfirmButton>
      <Button shortcut={keys.cock} barred={!isAmong(choices, cock)} onClick={() => act(cock)}>
        {t('actions.cock')}
      </Button>
      <Button
        shortcut={keys.hold}
        tone={asked ? 'main' : 'plain'}
        barred={!mayStay}
        onClick={() => act(stay)}
      >
        {t(asked ? 'actions.keep' : 'actions.hold')}
      </Button>
    </div>
  );
}
