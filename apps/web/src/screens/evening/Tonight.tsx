import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/evening.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { NameTag } from '../../ui/NameTag.tsx';
import { PastMatches, ranked, Tally } from './Tally.tsx';

const LEADERS_SHOWN = 3;

/** The button that opens the evening so far. */
export function Tonight(): ReactNode {
  const { table, identity, send } = useTable();
  const [open, setOpen] = useState(false);
  const { evening } = table;
  if (evening.matches.length === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('tally.title')}</Button>
      {open && (
        <Dialog title={t('tally.title')} onClose={() => setOpen(false)}>
          <Tally rows={evening.tally} me={identity.player} />
          {identity.host && !evening.closed && (
            <Button tone="main" onClick={() => void send({ type: 'closeEvening', closed: true })}>
              {t('awards.call')}
            </Button>
          )}
          <PastMatches evening={evening} />
        </Dialog>
      )}
    </>
  );
}

/** Who is ahead, once there is more to tell than the last result. */
export function Leaders(): ReactNode {
  const { tally, matches } = useTable().table.evening;
  const leaders = ranked(tally).filter(({ wins }) => wins > 0);
  if (matches.length < 2 || leaders.length === 0) return null;
  return (
    <ol className="leaders" aria-label={t('tally.leaders')}>
      {leaders.slice(0, LEADERS_SHOWN).map(({ player, look, name, wins }) => (
        <li key={player}>
          <NameTag look={look} name={name} /> <b>{t('awards.champion.why', { count: wins })}</b>
        </li>
      ))}
    </ol>
  );
}
