import type { Entry, Typed } from '@standoff/rules';
import type { ReactNode } from 'react';
import { refusalText } from '../locales/refusals.ts';
import type { Cast } from '../ui/cast.ts';
import { current, seek, type Timeline } from './timeline.ts';

interface Props {
  readonly timeline: Timeline;
  readonly cast: Cast;
  onShow(timeline: Timeline): void;
}

/** Each entry with its time, its events and the phase that it led to, and the last refusal. */
export function Log({ timeline, cast, onShow }: Props): ReactNode {
  const { positions, index, refusal } = timeline;
  const game = current(timeline).match.game.id;
  return (
    <>
      <ol className="workbench-log" aria-label="Log">
        {[...positions.entries()].map(([line, { entry, match, events }]) => (
          <li key={line} ref={line === index ? keepInSight : null} data-undone={line > index}>
            <button
              type="button"
              aria-current={line === index}
              title={events.map((event) => JSON.stringify(event)).join('\n')}
              onClick={() => onShow(seek(timeline, line))}
            >
              <span className="muted">{(match.now / 1_000).toFixed(1)}</span>
              <span>{entry ? entryText(entry, cast) : 'start'}</span>
              <span className="muted">{events.map(({ event }) => event.type).join(' ')}</span>
              <span>{match.state.phase.name}</span>
            </button>
          </li>
        ))}
      </ol>
      {refusal && (
        <p className="workbench-alert" role="alert">
          Refused <code>{entryText(refusal.entry, cast)}</code> with <code>{refusal.reason}</code>.{' '}
          {refusalText(refusal.reason, game)}
        </p>
      )}
    </>
  );
}

function keepInSight(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: 'nearest' });
}

function entryText(entry: Entry, cast: Cast): string {
  if (entry.type !== 'act') return entry.type === 'expire' ? 'deadline' : `Narrator: ${entry.type}`;
  const { type, ...fields } = entry.action as Typed;
  const details = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const actor = entry.actor === 'narrator' ? 'Narrator' : cast.name(entry.actor);
  return [`${actor}:`, type, ...details].join(' ');
}
