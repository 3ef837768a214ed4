import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/common.ts';
import { refusalText } from '../../locales/refusals.ts';
import { remember } from '../../storage/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { InlineForm } from '../../ui/Fields.tsx';
import { NameField } from './NameField.tsx';

export function Rename({ startsEmpty = false }: { readonly startsEmpty?: boolean }): ReactNode {
  const { table, identity, connection } = useTable();
  const me = table.players.find(({ id }) => id === identity.player);
  const [name, setName] = useState(me && !startsEmpty ? me.name : '');
  const [error, setError] = useState<string | null>(null);

  async function rename(): Promise<void> {
    const reply = await connection.send({ type: 'rename', name });
    setError(reply.ok ? null : refusalText(reply.reason));
    if (reply.ok) remember('name', name);
  }

  return (
    <>
      <InlineForm onSubmit={rename}>
        <NameField name={name} error={error} onName={setName} autoFocus={startsEmpty} />
        <Button type="submit">{t('join.rename')}</Button>
      </InlineForm>
      {identity.pendingName && (
        <p className="muted" role="status">
          {t('join.renamePending', { name: isolate(identity.pendingName) })}
        </p>
      )}
    </>
  );
}
