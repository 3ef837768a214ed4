import {
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { t } from '../locales/common.ts';
import { remember, useRemembered } from '../storage/storage.ts';
import { useAnnounce } from './Announcer.tsx';
import { Card } from './Card.tsx';
import { useShortcut } from './keys/shortcuts.ts';
import { Replaying } from './replaying.ts';
import './secret.css';

/** True when the only rivals are bots, who cannot look over a shoulder. */
export const PlayingAlone = createContext(false);

/** Whether secrets lie face up. The choice is kept apart for playing alone, where it starts on. */
export function useFaceUp(): [boolean, (on: boolean) => void] {
  const alone = useContext(PlayingAlone);
  const key = alone ? 'faceUpAlone' : 'faceUp';
  const chosen = useRemembered(key);
  const isOn = useContext(Replaying) || (chosen ? chosen === 'on' : alone);
  return [isOn, (on) => remember(key, on ? 'on' : 'off')];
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

  // A screen reader's tap may be over in an instant, so the words must outlast the hold.
  const face = useRef<HTMLSpanElement>(null);
  const announce = useAnnounce();
  const readOut = useEffectEvent(() =>
    announce([`${label}:`, face.current?.textContent, note && `(${note})`].join(' ').trim()),
  );
  useEffect(() => {
    if (held) readOut();
  }, [held]);

  return (
    <button
      type="button"
      className="secret"
      aria-expanded={shown}
      data-repeatable
      {...useShortcut('S')}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setHeld(true);
      }}
      onLostPointerCapture={letGo}
      onBlur={letGo}
      onKeyDown={({ key }) => key === 'Escape' && letGo()}
      onClick={(event) => event.detail === 0 && setHeld(!held)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <span ref={face} className="secret-face">
        {shown ? children : <Card />}
      </span>
      <span className="secret-label">
        <strong>{label}</strong> <span className="muted">{shown ? note : t('secret.hold')}</span>
      </span>
    </button>
  );
}
