import { ADDED_TIME_MS, type Command, type TableView } from '@standoff/protocol';
import { type MouseEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { t as heatsWord } from '../../locales/heats.ts';
import { Button } from '../../ui/Button.tsx';
import { useSecondsUntil } from '../../ui/match-time.ts';
import { pauseOf } from '../match/PauseNotice.tsx';
import type { Showing } from '../showing/showing.ts';
import './bar.css';

interface Call {
  readonly label: string;
  readonly command: Command;
  /** Whether Space may make it. A stray press must not cut short the players' clock. */
  readonly natural: boolean;
  /** When it will happen by itself, if a person who narrates might think that it waits for them. */
  readonly comesAt?: number | null;
}

interface Props {
  readonly showing: Showing;
  readonly children?: ReactNode;
}

export function NarratorBar({ showing, children }: Props): ReactNode {
  const { table, send } = useTable();
  const { match, screens, cast } = showing;
  const heatsCall = heatsCallOf(showing, table);
  const paused = 'pausedAt' in match.clock;
  const calls = heatsCall ? [heatsCall] : callsOf(showing, table);
  const spaceCall = paused ? undefined : calls.find(({ natural }) => natural);
  const canAddTime =
    !heatsCall &&
    match.countdown?.kind === 'wait' &&
    (match.countdown.endsAt !== null ||
      (table.narrator === 'automatic' && table.pace !== 'untimed'));
  const seconds = ADDED_TIME_MS / 1_000;

  // Space is a tap on its button, and so is dropped whenever a tap would be.
  const spaceButton = useRef<HTMLButtonElement>(null);
  useSpace(() => {
    if (!spaceButton.current?.matches('[data-arriving]')) spaceButton.current?.click();
  });

  return (
    // A click leaves the focus where it was, so that Space still means the next call.
    <section className="bar" aria-label={t('bar.label')} onMouseDownCapture={keepFocus}>
      <p className="bar-line">
        {table.narrator === 'human' && !heatsCall && (
          <>
            <span className="eyebrow muted">{t('bar.say')}</span>{' '}
            <q>{screens.cue(match.view, cast)}</q>
          </>
        )}
      </p>
      {calls.map((call) => (
        <Button
          key={call.label}
          ref={call === spaceCall ? spaceButton : null}
          tone={call === spaceCall ? 'main' : 'plain'}
          className="bar-call"
          barred={paused}
          onClick={() => void send(call.command)}
          aria-keyshortcuts={call === spaceCall ? 'Space' : undefined}
        >
          {call.label}
          {typeof call.comesAt === 'number' && <ComesIn at={call.comesAt} />}
          {call === spaceCall && <kbd>{t('bar.space')}</kbd>}
        </Button>
      ))}
      <Button
        aria-label={t('bar.addTimeLabel', { seconds })}
        barred={!canAddTime || paused}
        onClick={() => void send({ type: 'addTime', turn: table.turn })}
      >
        {t('bar.addTime', { seconds })}
      </Button>
      <Button
        ref={paused ? spaceButton : null}
        onClick={() => void send({ type: paused ? 'resume' : 'pause' })}
      >
        {t(pauseOf(match) === 'lesson' ? 'lesson.startNow' : paused ? 'bar.resume' : 'bar.pause')}
      </Button>
      {children}
    </section>
  );
}

/** Hidden from screen readers, which would hear the button renamed every second. */
function ComesIn({ at }: { readonly at: number }): ReactNode {
  return (
    <span className="bar-comes-in" aria-hidden="true">
      {t('bar.comesIn', { seconds: useSecondsUntil(at) })}
    </span>
  );
}

/** The one call there is between two rounds of heats, or while several are played. */
function heatsCallOf({ heats }: Showing, { turn, pace }: TableView): Call | null {
  if (heats?.phase.name === 'draw') {
    return {
      label: heatsWord('begin'),
      command: { type: 'next', turn, kind: 'beat' },
      natural: true,
    };
  }
  if (!heats?.areMany) return null;
  const command = { type: 'next', turn, kind: 'wait' } as const;
  return { label: heatsWord('moveAllOn'), command, natural: pace === 'untimed' };
}

function callsOf(
  { game, screens, match: { view, countdown } }: Showing,
  { turn, narrator }: TableView,
): Call[] {
  const calls: Call[] = game.calls(view).map((action) => ({
    label: screens.callLabel(view, action) ?? action.type,
    command: { type: 'call', turn, action },
    natural: narrator === 'human' || countdown?.endsAt === null,
  }));
  if (calls.length > 0 || !countdown) return calls;
  const command = { type: 'next', turn, kind: countdown.kind } as const;
  if (countdown.kind === 'beat') {
    const label = screens.callLabel(view, null) ?? t('bar.next');
    const comesAt = narrator === 'human' ? countdown.endsAt : null;
    return [{ label, command, natural: true, comesAt }];
  }
  return [{ label: t('bar.moveOn'), command, natural: countdown.endsAt === null }];
}

function keepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && !event.target.closest('dialog')) event.preventDefault();
}

function hasOwnUseForSpace(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('button, input, textarea, dialog') !== null;
}

function useSpace(press: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.code !== 'Space' || hasOwnUseForSpace(event.target)) return;
    event.preventDefault();
    if (!event.repeat) press();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}
