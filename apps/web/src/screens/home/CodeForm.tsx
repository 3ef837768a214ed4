import { readLink } from '@standoff/protocol/codes';
import { type ReactNode, useState } from 'react';
import { findRoom } from '../../connection/api.ts';
import { ownTable, wayBackTo } from '../../connection/own-tables.ts';
import { t } from '../../locales/common.ts';
import { refusalText } from '../../locales/refusals.ts';
import { baseUrl, goTo, withTheme } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { InlineForm, TextField } from '../../ui/Fields.tsx';

export function CodeForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);

  async function join(): Promise<void> {
    // This server's sub-path could itself pass for a code.
    const route = withTheme(readLink(typed.replace(baseUrl().href, '/')), typed);
    if (!route || route.page === 'home') return setError(t('home.badCode'));
    if (!('code' in route)) return goTo(route);
    const { code, page } = route;
    const isToWatch = page === 'watch' || page === 'display';
    const own = ownTable(code);
    if (own && !isToWatch) return goTo(wayBackTo(own));
    const answer = await findRoom(code);
    if ('error' in answer) return setError(refusalText(answer.error));
    goTo(isToWatch ? route : { page: 'player', code });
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
