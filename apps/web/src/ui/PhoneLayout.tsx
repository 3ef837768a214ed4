import { createContext, type ReactNode, useContext } from 'react';
import { t } from '../locales/common.ts';
import { Announcer } from './Announcer.tsx';
import { type KeyList, Keys } from './keys/Keys.tsx';
import './phone-layout.css';

/**
 * For a newcomer: a lesson laid over the table, or a hint above the controls. For someone who is
 * out: a pastime under the controls, which still tell them why they fell and what they hold.
 * With no big screen: the stage, in the table's place.
 */
export const Guidance = createContext<{
  lesson: ReactNode;
  hint: string | null;
  pastime?: ReactNode;
  stage?: ReactNode;
}>({
  lesson: null,
  hint: null,
});

interface Props {
  /** What to do now, or what has just happened. */
  readonly prompt: string;
  /** The answer to "who is aiming at me?", for the key that asks. Left out, it is "nobody". */
  readonly threat?: string;
  /** The `shortcut` of each of the game's moves, for the list of keys. */
  readonly keys?: KeyList;
  /** The ring, or whatever stands for the table. It takes the room that is left. */
  readonly table: ReactNode;
  /** Secrets and buttons, under the thumb. Keep them one height, so that the ring stays still. */
  readonly children?: ReactNode;
}

/** Every game's phone: upright it stacks, and on a wide screen the controls stand beside the table. */
export function PhoneLayout({ prompt, threat, keys = {}, table, children }: Props): ReactNode {
  const { lesson, hint, pastime, stage } = useContext(Guidance);
  return (
    <div className="phone-layout">
      <Announcer>
        <p className="phone-prompt" role="status" data-long={prompt.length > 90}>
          {prompt}
        </p>
        <div className="phone-table">{stage || table}</div>
        {lesson}
        <div className="phone-controls">
          {hint && (
            <p className="phone-hint" role="note">
              {hint}
            </p>
          )}
          {children}
          {pastime}
        </div>
        <Keys moves={keys} prompt={prompt} threat={threat ?? t('seat.nobodyAims')} />
      </Announcer>
    </div>
  );
}
