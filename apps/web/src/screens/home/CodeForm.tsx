import { readCode } from '@standoff/protocol/codes';
import { type ReactNode, useState } from 'react';
import { findRoom } from '../../connection/api.ts';
import { t } from '../../locales/common.ts';
import { refusalText } from '../../locales/refusals.ts';
import { goTo } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { InlineForm, TextField } from '../../ui/Fields.tsx';

export function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);

  async function join(): Promise<void> {
    const code = readCode(typed);
    if (!code) return setError(t('home.badCode'));
    const answer = await findRoom(code);
    if ('error' in answer) return setError(refusalText(answer.error));
    goTo({ page: 'player', code });
  }

  return (
    <InlineForm onSubmit={join}>
      <TextField
        label={t('home.code')}
        error={error}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        autoCapitalize="characters"
        autoComplete="off"
        enterKeyHint="go"
      />
      <Button type="submit" tone="main">
        {t('home.join')}
      </Button>
    </InlineForm>
  );
}
