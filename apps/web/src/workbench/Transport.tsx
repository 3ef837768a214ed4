import { type ReactNode, useState } from 'react';
import { scriptOf } from './script.ts';
import type { Setup } from './setup.ts';
import { current, forward, played, playOut, seek, type Timeline } from './timeline.ts';
import type { MatchControls } from './useMatch.ts';

interface Props {
  readonly setup: Setup;
  readonly controls: MatchControls;
}

/** The buttons that move through the match, and the one that saves it. */
export function Transport({ setup, controls }: Props): ReactNode {
  const { timeline, isRunning, toggleClock, show } = controls;
  const [faults, setFaults] = useState<readonly string[]>([]);
  const { match } = current(timeline);
  const isOver = match.game.outcome(match.state) !== null;
  const isAtStart = timeline.index === 0;

  function mover(label: string, disabled: boolean, move: () => Timeline): ReactNode {
    return (
      <button type="button" disabled={disabled} onClick={() => show(move())}>
        {label}
      </button>
    );
  }

  function save(): void {
    const script = scriptOf(setup, played(timeline));
    setFaults(script.faults);
    const link = document.createElement('a');
    link.href = `data:application/json,${encodeURIComponent(script.text)}`;
    link.download = `${setup.game}-${setup.seats}-${setup.seed}.json`;
    link.click();
  }

  return (
    <>
      <div className="workbench-row">
        <button type="button" className="workbench-run" disabled={isOver} onClick={toggleClock}>
          {isRunning ? 'Pause' : 'Run'}
        </button>
        {mover('To start', isAtStart, () => seek(timeline, 0))}
        {mover('Back', isAtStart, () => seek(timeline, timeline.index - 1))}
        {mover('Forward', isOver, () => forward(timeline, setup.narrator))}
        {mover('To end', isOver, () => playOut(timeline, setup.narrator))}
        <button type="button" className="workbench-save" onClick={save}>
          Save script
        </button>
      </div>
      {faults.length > 0 && (
        <p className="workbench-alert" role="alert">
          The last script saved does not play as its match did: {faults.slice(0, 3).join('; ')}
        </p>
      )}
    </>
  );
}
