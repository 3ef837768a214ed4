import { lazy, type ReactNode, useEffect, useState } from 'react';
import { findRoom } from '../../connection/api.ts';
import { hasSeatToken } from '../../connection/tokens.ts';
import { t } from '../../locales/entry.ts';
import { onDemand } from '../../on-demand.ts';
import { Interlude } from '../../ui/Interlude.tsx';
import { NameForm } from '../name/NameForm.tsx';

const loadTable = onDemand(() => import('./PlayerTable.tsx'));
const JoinedTable = lazy(loadTable);

/** A newcomer gets the name form at once, while the rest of the client loads behind it. */
export function PlayerPage({ code }: { readonly code: string }): ReactNode {
  const [returning] = useState(() => hasSeatToken(code));
  const [name, setName] = useState<string | null>(null);
  const [missing, setMissing] = useState(false);

  useEffect(() => {
    if (returning) return;
    void findRoom(code).then((answer) => {
      if ('body' in answer) void loadTable();
      else setMissing(answer.error === 'notFound');
    });
  }, [code, returning]);

  if (missing) return <Interlude title={t('status.gone', { code })} detail={t('status.goneWhy')} />;
  if (!returning && name === null) return <NameForm code={code} onName={setName} />;
  return <JoinedTable code={code} name={name} />;
}
