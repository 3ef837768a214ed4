import type { Said } from '@standoff/protocol';
import { useEffect, useState } from 'react';
import type { Channel } from './channel.ts';

const REMARKS_KEPT = 30;
const FRESH_MS = 6_000;

export interface Heard extends Said {
  readonly key: number;
  /** Still worth a bubble. */
  readonly isFresh: boolean;
}

/** The latest talk, oldest first. */
export function useHeard(talk: Channel<Said>): readonly Heard[] {
  const [heard, setHeard] = useState<readonly Heard[]>([]);
  useEffect(() => {
    let count = 0;
    return talk.listen((said) => {
      const key = ++count;
      setHeard((old) => [...old, { ...said, key, isFresh: true }].slice(-REMARKS_KEPT));
      const fade = (each: Heard): Heard => (each.key === key ? { ...each, isFresh: false } : each);
      setTimeout(() => setHeard((old) => old.map(fade)), FRESH_MS);
    });
  }, [talk]);
  return heard;
}
