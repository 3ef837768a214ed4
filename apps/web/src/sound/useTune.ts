import { useEffect, useMemo } from 'react';
import { useSwitch } from '../storage/useSwitch.ts';
import type { Tune } from './tune.ts';
import { TunePlayer } from './tune-player.ts';

const TIMER_MS = 150;
const AHEAD_SECONDS = 0.5;

/** Plays a tune, if this device's music is on. It is silent while the tension is null. */
export function useTune(output: AudioNode | null, tune: Tune, tension: number | null): void {
  const [isOn] = useSwitch('sound.music');
  const player = useMemo(
    () => (output && isOn ? new TunePlayer(output, tune) : null),
    [output, isOn, tune],
  );
  useEffect(() => () => player?.setTension(null), [player]);
  useEffect(() => {
    player?.setTension(tension);
    if (!player || tension === null) return undefined;
    const schedule = (): void => player.scheduleAhead(AHEAD_SECONDS);
    schedule();
    const timer = setInterval(schedule, TIMER_MS);
    return () => clearInterval(timer);
  }, [player, tension]);
}
