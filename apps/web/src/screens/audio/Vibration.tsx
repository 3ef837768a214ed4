import type { MatchView } from '@standoff/protocol';
import { useEffect, useRef } from 'react';
import { canVibrate } from '../../sound/preferences.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { useShowing } from '../showing/showing.ts';

/** Milliseconds on, off, on. */
const AIMED_AT = [40, 50, 40];
const HIT = [300, 60, 120];

/** Buzzes as a gun turns on this player, and as they are hit. */
export function Vibration({ match: whole }: { readonly match: MatchView }): null {
  const { screens, match, seat } = useShowing(whole);
  const { sounds } = screens;
  const [isOn] = useSwitch('sound.vibration');
  const guns = seat < 0 ? 0 : sounds.gunsOn(match.view, seat);
  const wounds = seat < 0 ? 0 : sounds.wounds(match.view, seat);
  const felt = useRef({ seat, guns, wounds });

  useEffect(() => {
    const before = felt.current;
    felt.current = { seat, guns, wounds };
    if (!isOn || !canVibrate() || seat !== before.seat) return;
    if (wounds > before.wounds) navigator.vibrate(HIT);
    else if (guns > before.guns) navigator.vibrate(AIMED_AT);
  }, [isOn, seat, guns, wounds]);
  return null;
}
