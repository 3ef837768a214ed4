import { useEffect, useRef } from 'react';
import { BedPlayer } from './bed-player.ts';
import type { Bed } from './sound.ts';

const BED_TIMER_MS = 200;
const BED_AHEAD_SECONDS = 0.5;

/** Plays a game's tension bed. It is silent while the tension is null. */
export function useBed(output: AudioNode | null, bed: Bed, tension: number | null): void {
  const player = useRef<BedPlayer | null>(null);
  const isSilent = tension === null;
  useEffect(() => {
    if (!output || isSilent) return undefined;
    const playing = new BedPlayer(output, bed);
    const timer = setInterval(() => playing.scheduleAhead(BED_AHEAD_SECONDS), BED_TIMER_MS);
    player.current = playing;
    return () => {
      clearInterval(timer);
      playing.stop();
      player.current = null;
    };
  }, [output, bed, isSilent]);
  useEffect(() => player.current?.setTension(tension ?? 0));
}
