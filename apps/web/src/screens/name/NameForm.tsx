import { type ReactNode, useState } from 'react';
import { t } from '../../locales/entry.ts';
import { hrefOf } from '../../routes.ts';
import { recall, remember } from '../../storage/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Interlude } from '../../ui/Interlude.tsx';
import { isPhone } from '../../ui/is-phone.ts';
import { useRemoteControl } from '../../ui/keys/useRemoteControl.ts';
import { LanguagePicker } from '../../ui/LanguagePicker.tsx';
import { NameField } from './NameField.tsx';
import './name-form.css';

interface Props {
  readonly code: string;
  readonly shownCode?: string;
  readonly error?: string | null;
  onName(name: string): void;
  /** Offered when the name may be one's own, on a device that has died. */
  readonly onClaim?: ((name: string) => void) | undefined;
}

export function NameForm({
  code,
  shownCode = code,
  error = null,
  onName,
  onClaim,
}: Props): ReactNode {
  const [name, setName] = useState(recall('name') ?? '');
  useRemoteControl();
  return (
    <Interlude title={t('join.title', { code: shownCode })}>
      <form
        className="name-form"
        onSubmit={(event) => {
          event.preventDefault();
          remember('name', name);
          onName(name);
        }}
      >
        <NameField name={name} error={error} onName={setName} autoFocus />
        <Button type="submit" tone="main">
          {t('join.submit')}
        </Button>
        {onClaim && <Button onClick={() => onClaim(name)}>{t('join.claim')}</Button>}
        <a href={hrefOf({ page: 'watch', code })}>{t('join.watch')}</a>
        {!isPhone() && (
          <a href={hrefOf({ page: 'display', code })} onClick={serveEveryone}>
            {t('join.display')}
          </a>
        )}
      </form>
      <LanguagePicker />
    </Interlude>
  );
}

function serveEveryone(): void {
  remember('stage.seenByAll', 'on');
  remember('sound.heardByAll', 'on');
}
