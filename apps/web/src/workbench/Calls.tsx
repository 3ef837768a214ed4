import { countdownOf, type Input } from '@standoff/rules';
import type { ReactNode } from 'react';
import { viewOf } from '../screens/replay/reading.ts';
import type { Drawn } from './Device.tsx';

interface Props extends Drawn {
  send(input: Input): void;
}

/** The narrator's line and calls. They can be made while the narrator is automatic, too. */
export function Calls({ position, screens, cast, send }: Props): ReactNode {
  const { match } = position;
  const view = viewOf(position);
  const countdown = countdownOf(match);
  const ending = countdown?.kind === 'beat' ? (screens.callLabel(view, null) ?? 'Next') : 'Move on';
  return (
    <section className="workbench-row" aria-label="Narrator’s calls">
      <p className="workbench-cue muted">
        {countdown ? <q>{screens.cue(view, cast)}</q> : 'The match is over.'}
      </p>
      {match.game.calls(view).map((action) => (
        <button
          key={JSON.stringify(action)}
          type="button"
          onClick={() => send({ type: 'act', actor: 'narrator', action })}
        >
          {screens.callLabel(view, action) ?? action.type}
        </button>
      ))}
      <button type="button" disabled={!countdown} onClick={() => send({ type: 'timeout' })}>
        {ending}
      </button>
    </section>
  );
}
