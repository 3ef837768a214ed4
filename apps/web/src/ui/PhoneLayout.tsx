import type { ReactNode } from 'react';
import './phone-layout.css';

interface Props {
  /** What to do now, or what has just happened. */
  readonly prompt: string;
  /** The ring, or whatever stands for the table. It takes the room that is left. */
  readonly table: ReactNode;
  /** Secrets and buttons, under the thumb. Set `--controls-height` to keep the ring still. */
  readonly children?: ReactNode;
}

/** Every game's phone: upright it stacks, and on a wide screen the controls stand beside the table. */
export function PhoneLayout({ prompt, table, children }: Props): ReactNode {
  return (
    <div className="phone-layout">
      <p className="phone-prompt" role="status" data-long={prompt.length > 90}>
        {prompt}
      </p>
      <div className="phone-table">{table}</div>
      <div className="phone-controls">{children}</div>
    </div>
  );
}
