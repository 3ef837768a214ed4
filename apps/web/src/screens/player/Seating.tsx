import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { refusalText } from '../../locales/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Interlude } from '../../ui/Interlude.tsx';
import { shownCode } from '../invite/shown-code.ts';
import { NameForm } from '../name/NameForm.tsx';

/** After these, the name may be that of someone who is already at the table. */
const claimable = ['nameTaken', 'locked', 'tableFull'];

interface Props {
  /** Typed before there was a connection, to be tried at once. */
  readonly typedName: string | null;
  onTried(): void;
}

/** Gets a connected device its place at the table. */
export function Seating({ typedName, onTried }: Props): ReactNode {
  const { table, identity, connection } = useTable();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [gaveUp, setGaveUp] = useState(false);

  async function ask(type: 'sit' | 'claim', name: string): Promise<void> {
    const reply = await connection.send({ type, name });
    setRefusal(reply.ok ? null : reply.reason);
    setGaveUp((was) => was && !reply.ok);
    onTried();
  }

  const tried = useRef(false);
  const tryTypedName = useEffectEvent(() => {
    if (typedName !== null && !tried.current) void ask('sit', typedName);
    tried.current = true;
  });
  useEffect(() => tryTypedName(), []);

  if (typedName !== null) return <Interlude title={t('status.joining')} busy />;
  const isPending = identity.notice === 'claimPending' || identity.notice === 'joinPending';
  const notice = identity.notice && t(`join.${identity.notice}`);
  if (notice && isPending && !gaveUp) {
    return (
      <Interlude title={notice} busy>
        <Button onClick={() => setGaveUp(true)}>{t('join.giveUp')}</Button>
      </Interlude>
    );
  }
  return (
    <NameForm
      code={table.code}
      shownCode={shownCode(table)}
      error={refusal ? refusalText(refusal) : isPending ? null : notice}
      onName={(name) => void ask('sit', name)}
      onClaim={
        refusal && claimable.includes(refusal) ? (name) => void ask('claim', name) : undefined
      }
    />
  );
}
