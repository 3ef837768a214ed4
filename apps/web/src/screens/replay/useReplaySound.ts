import { at } from '@standoff/rules';
import { useEffect, useRef } from 'react';
import { lament } from '../../sound/effects/music.ts';
import { heardUnder, type Sound, silence } from '../../sound/sound.ts';
import { speaker } from '../../sound/speaker.ts';
import { useSpeaker } from '../../sound/useSpeaker.ts';
import { useTune } from '../../sound/useTune.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { useTheme } from '../../theme/theme.ts';
import type { Replay } from './open.ts';
import { viewOf } from './reading.ts';
import type { Playback } from './usePlayback.ts';

/** What the table heard, while the replay plays. Stepping and scrubbing are silent. */
export function useReplaySound(replay: Replay, { index, isPlaying }: Playback): void {
  const { sounds } = replay.screens;
  const [isOn] = useSwitch('sound');
  const [hasMusic] = useSwitch('sound.music');
  const output = useSpeaker(isOn);
  const theme = useTheme();
  const { frame } = at(replay.moments, index);
  useTune(output, sounds.tune, isPlaying ? sounds.tension(viewOf(frame)) : null);

  const before = useRef({ index, isPlaying });
  useEffect(() => {
    const last = before.current;
    before.current = { index, isPlaying };
    // Playing stops as it reaches the result, which is still heard.
    const hasPlayedOn = last.isPlaying && (isPlaying || index === replay.moments.length - 1);
    if (hasPlayedOn && index > last.index)
      speaker.play(heardUnder(theme, soundBetween(replay, last.index, index, hasMusic)));
  });
}

function soundBetween(
  { moments, screens: { sounds } }: Replay,
  from: number,
  to: number,
  hasMusic: boolean,
): Sound {
  const { frame, events } = at(moments, to);
  const { game, state } = frame.match;
  const outcome = game.outcome(state);
  if (outcome && !hasMusic) return silence;
  if (outcome) return outcome.winners.length > 0 ? sounds.victory : lament;
  const isNewTurn = state.turn !== at(moments, from).frame.match.state.turn;
  return [
    ...events.flatMap((event) => sounds.ofEvent(event)),
    ...(isNewTurn ? sounds.ofTurn(viewOf(frame)) : []),
  ];
}
