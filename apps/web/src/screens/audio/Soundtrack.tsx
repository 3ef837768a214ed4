import type { MatchView } from '@standoff/protocol';
import type { Typed } from '@standoff/rules';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { lament } from '../../sound/effects/music.ts';
import { tick } from '../../sound/effects/props.ts';
import { gainOf, useVolume } from '../../sound/preferences.ts';
import { heardUnder, pitched, type Sound } from '../../sound/sound.ts';
import { speaker } from '../../sound/speaker.ts';
import { useTune } from '../../sound/useTune.ts';
import { say } from '../../sound/voice.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { useShowing } from '../showing/showing.ts';

const TICKING_SECONDS = [5, 4, 3, 2, 1];
/** A count of three is already a little way into its first second when news of it arrives. */
const LATE_TICK_MS = 300;
/** Lets a shot ring out first, and passes over a headline that is replaced at once. */
const VOICE_DELAY_MS = 300;

interface Props {
  readonly match: MatchView;
  /** Null while this device is not to be heard. */
  readonly output: AudioNode | null;
  /** The turn at which the page came to the table, whose sound it has missed. */
  readonly firstTurn: number;
}

/** A match's effects, music and narrator. It reads nothing but what the whole table knows. */
export function Soundtrack({ match: whole, output, firstTurn }: Props): null {
  const { table, connection } = useTable();
  const { screens, cast, match, turn, heats } = useShowing(whole);
  const { sounds } = screens;
  const { view, winners } = match;
  const isDraw = heats?.phase.name === 'draw';
  const [hasMusic] = useSwitch('sound.music');
  const isPaused = 'pausedAt' in match.clock && !winners;

  function play(sound: Sound): void {
    if (output) speaker.play(heardUnder(table.theme, sound));
  }

  const hear = useEffectEvent((events: readonly Typed[]) => {
    play(events.flatMap((event) => sounds.ofEvent(event)));
  });
  useEffect(() => connection.onEvents(hear), [connection]);

  const soundedTurn = useRef(firstTurn);
  useEffect(() => {
    if (isPaused || soundedTurn.current >= turn) return;
    soundedTurn.current = turn;
    if (!winners) play(isDraw ? sounds.victory : sounds.ofTurn(view));
    else if (hasMusic) play(winners.length > 0 ? sounds.victory : lament);
  });

  useTune(output, sounds.tune, isPaused || isDraw || winners ? null : sounds.tension(view));
  useTicks(output && lastMoment(match));

  const isAutomatic = table.narrator === 'automatic' || table.standIn || heats?.areMany;
  const isNarrated = output && !isPaused && !isDraw && isAutomatic;
  const line = winners ? screens.verdict(view, cast, winners) : screens.headline(view, cast);
  useVoice(isNarrated ? line : '');
  return null;
}

/** When the clock on show runs out, by the server's clock, or null if none is running. */
function lastMoment({ clock, countdown }: MatchView): number | null {
  if (!countdown || countdown.kind === 'beat' || countdown.endsAt === null) return null;
  return 'origin' in clock ? clock.origin + countdown.endsAt : null;
}

function useTicks(endsAt: number | null): void {
  const { clock } = useTable().connection;
  useEffect(() => {
    if (endsAt === null) return undefined;
    const timers = TICKING_SECONDS.flatMap((seconds) => {
      const wait = endsAt - seconds * 1_000 - clock.now();
      if (wait < -LATE_TICK_MS) return [];
      return setTimeout(() => speaker.play(pitched(1.3 - seconds * 0.08, tick)), wait);
    });
    return () => timers.forEach(clearTimeout);
  }, [clock, endsAt]);
}

/** A new line cuts off the last, so the voice never falls behind the screen. */
function useVoice(line: string): void {
  const [isOn] = useSwitch('sound.voice');
  const [volume] = useVolume();
  const speak = useEffectEvent((words: string) => say(words, gainOf(volume)));
  useEffect(() => {
    if (!isOn || !line) return undefined;
    let hush: (() => void) | undefined;
    const timer = setTimeout(() => {
      hush = speak(line);
    }, VOICE_DELAY_MS);
    return () => {
      clearTimeout(timer);
      hush?.();
    };
  }, [isOn, line]);
}
