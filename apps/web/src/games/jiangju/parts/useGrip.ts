import { at, type Seat } from '@standoff/rules';
import type { Jiangju, JiangjuAction } from '@standoff/rules/jiangju';
import { useEffect, useState } from 'react';
import { t as common } from '../../../locales/common.ts';
import type { Aim, Picker } from '../../../ui/ring/Ring.tsx';
import { useFaceUp } from '../../../ui/Secret.tsx';
import type { PhoneProps } from '../../screens.ts';
import { aimsInSecret } from '../queries.ts';
import { t } from '../t.ts';

/** A secret aim is drawn just long enough to confirm the tap. */
const GLIMPSE_MS = 900;

type GunIndex = 0 | 1;

/** What a tap on the ring will do: aim one gun or the other, name someone for a Power, or haunt. */
export interface Grip {
  readonly gun: GunIndex;
  readonly naming: 'stare' | 'dossier' | null;
  readonly picker: Picker | undefined;
  readonly secretAims: readonly Aim[];
  takeGun(gun: GunIndex): void;
  toggleNaming(): void;
}

export function useGrip({ view, cast, seat, mine, choices, act }: PhoneProps<Jiangju>): Grip {
  const { phase } = view;
  const { guns, power, powerUsed } = at(view.players, seat);
  const [faceUp] = useFaceUp();
  const [taken, takeGun] = useState<GunIndex>(0);
  const [wantsToName, setWantsToName] = useState(false);
  const [glimpse, setGlimpse] = useGlimpse();

  const secret = aimsInSecret(phase);
  const other = taken === 0 ? 1 : 0;
  const onlyOtherIsUp = guns[taken]?.aim === null && typeof guns[other]?.aim === 'number';
  const gun = onlyOtherIsUp && !secret ? other : taken;
  const mayName =
    phase.name === 'standoff' && !powerUsed && (power === 'stare' || power === 'dossier');
  const naming = wantsToName && mayName ? power : null;

  const haunts = choices.some(({ type }) => type === 'haunt');

  function actionAt(target: Seat): JiangjuAction {
    if (haunts) return { type: 'haunt', target };
    return naming ? { type: 'power', target } : { type: 'aim', target, gun };
  }

  const picker: Picker = {
    label(target) {
      const name = cast.name(target);
      if (haunts) return target === seat ? null : t('actions.haunt', { name });
      if (naming) return target === seat ? null : t(`actions.${naming}`, { name });
      return target === seat ? t('actions.aimAtSelf') : common('seat.aimAt', { name });
    },
    allows: (target) => isAmong(choices, actionAt(target)),
    pick(target) {
      act(actionAt(target));
      if (!secret || !isAmong(choices, actionAt(target))) return;
      setGlimpse({ from: seat, at: target, gun });
      if (phase.name === 'draw' && mine.aims[other] === null) takeGun(other);
    },
  };

  const pointed = mine.aims.flatMap((aim, index): Aim[] => {
    if (secret && glimpse?.gun === index) return [glimpse];
    return faceUp && aim !== null ? [{ from: seat, at: aim, gun: index }] : [];
  });
  const takesTaps = secret || haunts || phase.name === 'standoff' || phase.name === 'answers';

  return {
    gun,
    naming,
    picker: takesTaps ? picker : undefined,
    secretAims: pointed,
    takeGun,
    toggleNaming: () => setWantsToName(!naming),
  };
}

export function isAmong(choices: readonly JiangjuAction[], action: JiangjuAction): boolean {
  const wanted = Object.entries(action);
  return choices.some((choice) =>
    wanted.every(([key, value]) => Reflect.get(choice, key) === value),
  );
}

function useGlimpse(): [Aim | null, (aim: Aim) => void] {
  const [glimpse, setGlimpse] = useState<Aim | null>(null);
  useEffect(() => {
    if (!glimpse) return undefined;
    const timer = setTimeout(() => setGlimpse(null), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [glimpse]);
  return [glimpse, setGlimpse];
}
