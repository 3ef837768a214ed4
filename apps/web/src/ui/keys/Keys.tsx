import { type ReactNode, useContext, useState } from 'react';
import { catalogue } from '../../locales/catalogue.ts';
import keys from '../../locales/en/keys.ts';
import { useAnnounce } from '../Announcer.tsx';
import { Button } from '../Button.tsx';
import { Dialog } from '../Dialog.tsx';
import { Switch } from '../Fields.tsx';
import { Replaying } from '../replaying.ts';
import { useShortcutsOn } from './shortcuts.ts';
import { useKeyPresses } from './useKeyPresses.ts';
import './keys.css';

const t = catalogue('keys', keys);

/** A game's own keys, each with the name of its move. */
export type KeyList = Readonly<Record<string, string>>;

interface Props {
  readonly moves: KeyList;
  readonly prompt: string;
  readonly threat: string;
}

/** Works the phone's shortcuts, and offers the list of them. */
export function Keys({ moves, prompt, threat }: Props): ReactNode {
  const [isOn, setOn] = useShortcutsOn();
  const [isListing, setListing] = useState(false);
  const announce = useAnnounce();
  const isReplay = useContext(Replaying);

  useKeyPresses((key) => {
    if (!isOn || isReplay) return false;
    if (key === 'W') announce(threat);
    else if (key === 'T') announce([prompt, timeLeft()].join(' ').trim());
    else if (key === '?') setListing(true);
    else return pressButtonFor(key);
    return true;
  });

  const hasRing = isListing && document.querySelector('.phone-table .ring') !== null;
  const list = [
    ...Object.entries(moves),
    ...(hasRing ? [['1–9', t('seats')]] : []),
    ['S', t('secrets')],
    ['W', t('threat')],
    ['T', t('prompt')],
    ['?', t('list')],
  ];
  return (
    <>
      <Button className="keys-open" shortcut="?" onClick={() => setListing(true)}>
        {t('title')}
      </Button>
      {isListing && (
        <Dialog title={t('title')} onClose={() => setListing(false)}>
          <Switch label={t('on')} on={isOn} onChange={setOn} />
          <dl className="keys-list">
            {list.map(([key, does]) => (
              <div key={key}>
                <dt>
                  <kbd>{key}</kbd>
                </dt>
                <dd>{does}</dd>
              </div>
            ))}
          </dl>
          <p className="muted">{t('tab')}</p>
        </Dialog>
      )}
    </>
  );
}

function timeLeft(): string {
  return document.querySelector('header [role="timer"]')?.getAttribute('aria-label') ?? '';
}

/** A key that several buttons share goes to each in turn. */
function pressButtonFor(key: string): boolean {
  const buttons = [...document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts="${key}"]`)];
  const current = buttons.findIndex((button) => button.matches(':focus'));
  const button = buttons[(current + 1) % buttons.length];
  if (!button) return false;
  // A focus ring round a seat would show a neighbour an aim that may be secret.
  if (!button.closest('.seat')) button.focus();
  button.click();
  return true;
}
