import { at } from '@standoff/rules';
import { FULL_TENSION, type Jiangju } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { Button, ConfirmButton } from '../../../ui/Button.tsx';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import type { PhoneProps } from '../../screens.ts';
import { aimsInSecret, loweringVoidsCards } from '../queries.ts';
import { t } from '../t.ts';
import { Glyph } from './Glyph.tsx';
import { keys } from './keys.ts';
import { MyDossier } from './secrets.tsx';
import type { Grip } from './useGrip.ts';

type Props = PhoneProps<Jiangju> & { readonly grip: Grip };

export function PowerControl(props: Props): ReactNode {
  const { view, seat, mine, choices, act, grip } = props;
  const { power, powerUsed, track } = at(view.players, seat);
  if (power === null || view.shots || view.phase.name === 'flowers') return null;
  if (power === 'twoGuns') return <GunSwitch {...props} />;
  if (mine.dossier) return <MyDossier {...props} dossier={mine.dossier} />;

  const barred = powerUsed || !choices.some(({ type }) => type === 'power');
  const use = (): void => act({ type: 'power' });
  const face = (
    <>
      <Glyph of={power} /> {t(`powers.${power}`)}
    </>
  );
  if (power === 'vest') {
    return (
      <ConfirmButton
        className="jiangju-use"
        shortcut={keys.power}
        sure={t(loweringVoidsCards(view) ? 'actions.endSure' : 'actions.vestSure')}
        barred={barred}
        onConfirm={use}
      >
        {face}
      </ConfirmButton>
    );
  }
  // When nobody can be named, the Power is sent as it is, so that the refusal says why.
  const mayName = view.phase.name === 'standoff' && !powerUsed && track < FULL_TENSION;
  return (
    <Button
      className="jiangju-use"
      shortcut={keys.power}
      barred={barred}
      aria-pressed={grip.naming !== null}
      onClick={mayName || grip.naming ? grip.toggleNaming : use}
    >
      {face}
    </Button>
  );
}

/** Chooses the gun that the ring and the buttons work. Each shows whom it is seen to aim at. */
function GunSwitch({ view, cast, seat, grip }: Props): ReactNode {
  const { guns } = at(view.players, seat);
  return ([0, 1] as const).map((gun) => {
    const { aim } = at(guns, gun);
    const seen = aimsInSecret(view.phase) ? null : aim;
    return (
      <Button
        key={gun}
        className="jiangju-gun"
        shortcut={gun === grip.gun ? undefined : keys.otherGun}
        aria-pressed={gun === grip.gun}
        onClick={() => grip.takeGun(gun)}
      >
        {seen !== null && <Portrait look={at(cast.people, seen).look} />}
        {t('actions.gun', { number: gun + 1 })}
      </Button>
    );
  });
}
