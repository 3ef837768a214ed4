import type { Narrator, Typed } from '@standoff/rules';
import { useState } from 'react';
import { gameHints, gameWord } from '../../games/text.ts';
import { useGuidance, useLearnt } from './guidance.ts';

interface Hint {
  readonly text: string | null;
  /** Having acted, a player needs neither the hint on show nor one for what they just did. */
  putAway(action: Typed): void;
}

/**
 * A hint for each kind of decision that is new to this device. For a newcomer the line stays all
 * match, with the goal between hints, so that the table does not shift under a thumb.
 */
export function useHint(game: string, choices: readonly Typed[], narrator: Narrator): Hint {
  const [guided] = useGuidance();
  const [learnt, learn] = useLearnt(game);
  const hints = Object.entries(gameHints(game, narrator));
  const fresh = hints.find(
    ([type]) => !learnt.includes(type) && choices.some((choice) => choice.type === type),
  );
  const [hasLine, setHasLine] = useState(!hints.some(([type]) => learnt.includes(type)));
  if (fresh && !hasLine) setHasLine(true);
  return {
    text: guided && hasLine ? (fresh?.[1] ?? gameWord(game, 'goal')) : null,
    putAway: ({ type }) => fresh && learn(fresh[0], type),
  };
}
