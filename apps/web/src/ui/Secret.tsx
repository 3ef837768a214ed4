import { type ReactNode, useState } from 'react';
import { remember, useRemembered } from '../connection/storage.ts';
import { t } from '../locales/common.ts';
import { Card } from './Card.tsx';
import './secret.css';

/** Whether this device leaves its secrets face up, as someone playing alone may. */
export function useFaceUp(): [boolean, (on: boolean) => void] {
  return [useRemembered('faceUp') === 'on', (on) => remember('faceUp', on ? 'on' : 'off')];
}

interface Props {
  /** What the secret is, such as "Your card". It must not hint at the value. */
  readonly label: string;
  /** Shown beside the secret while it is face up. */
  readonly note?: string;
  readonly children: ReactNode;
}

/** Face down until held, and the same to look at whatever it hides. Keys toggle it instead. */
export function Secret({ label, note, children }: Props): ReactNode {
  const [faceUp] = useFaceUp();
  const [held, setHeld] = useState(false);
  const shown = held || faceUp;
  const letGo = (): void => setHeld(false);
  return (
    <button
      type="button"
      className="secret"
      aria-expanded={shown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setHeld(true);
      }}
      onLostPointerCapture={letGo}
      onBlur={letGo}
      onClick={(event) => event.detail === 0 && setHeld(!held)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <span className="secret-face" aria-live="polite">
        {shown ? children : <Card />}
      </span>
      <span className="secret-label">
        <strong>{label}</strong> <span className="muted">{shown ? note : t('secret.hold')}</span>
      </span>
    </button>
  );
}
