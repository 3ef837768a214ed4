import { useEffect, useSyncExternalStore } from 'react';
import { gainOf, useVolume } from './preferences.ts';
import { speaker } from './speaker.ts';

/** A quiet phone keeps its speaker open too, so that it can take over without another tap. */
export function useSpeaker(isOn: boolean): AudioNode | null {
  const [volume] = useVolume();
  const output = useSyncExternalStore(speaker.subscribe, speaker.output);
  useEffect(() => (isOn && speaker.exists ? speaker.switchOn() : undefined), [isOn]);
  useEffect(() => {
    if (output) speaker.setGain(gainOf(volume));
  }, [output, volume]);
  return output;
}
