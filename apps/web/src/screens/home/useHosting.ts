import { useState } from 'react';
import { createRoom } from '../../connection/api.ts';
import { keepHostToken } from '../../connection/tokens.ts';
import { refusalText } from '../../locales/refusals.ts';
import { goTo } from '../../routes.ts';
import { isPhone } from '../../ui/is-phone.ts';

/** Opens a table and goes to its big screen, or on a phone to a seat; or gives the reason why not. */
export function useHosting(): { host(game?: string): Promise<void>; error: string | null } {
  const [error, setError] = useState<string | null>(null);
  async function host(game?: string): Promise<void> {
    setError(null);
    const answer = await createRoom(game);
    if ('error' in answer) return setError(refusalText(answer.error));
    const { code, hostToken } = answer.body;
    keepHostToken(code, hostToken);
    goTo({ page: isPhone() ? 'player' : 'narrator', code });
  }
  return { host, error };
}
