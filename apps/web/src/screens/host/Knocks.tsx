import type { Applicant } from '@standoff/protocol';
import { at } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/evening.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import './host.css';

/** Keeps a run of answers under the server's limit on messages. */
const BETWEEN_ANSWERS_MS = 50;

/** The first of those who ask to join or to change their name, and the way to all of them. */
export function Knocks({ applicants }: { readonly applicants: readonly Applicant[] }): ReactNode {
  const { send } = useTable();
  const [isOpen, setIsOpen] = useState(false);
  const [isAdmitting, setIsAdmitting] = useState(false);
  const first = at(applicants, 0);

  /** Only those listed now: the host has not read the name of anyone who knocks later. */
  async function admitAll(): Promise<void> {
    setIsAdmitting(true);
    for (const { id } of applicants) {
      const reply = await send({ type: 'answerJoin', applicant: id, approve: true });
      if (!reply.ok && reply.reason !== 'noClaim') break;
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_ANSWERS_MS));
    }
    setIsAdmitting(false);
  }

  return (
    <>
      <div key={first.id} className="request" role="alert">
        <Knock applicant={first} />
        {applicants.length > 1 && (
          <Button onClick={() => setIsOpen(true)}>
            {common('crowd.showAll', { number: applicants.length })}
          </Button>
        )}
      </div>
      {isOpen && (
        <Dialog title={t('stream.waiting')} onClose={() => setIsOpen(false)}>
          <Button tone="main" disabled={isAdmitting} onClick={() => void admitAll()}>
            {t('stream.letAllIn')}
          </Button>
          <ul className="knocks">
            {applicants.map((applicant) => (
              <li key={applicant.id}>
                <Knock applicant={applicant} />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

function Knock({ applicant }: { readonly applicant: Applicant }): ReactNode {
  const { send } = useTable();
  const answer = (approve: boolean): void =>
    void send({ type: 'answerJoin', applicant: applicant.id, approve });
  const name = isolate(applicant.name);
  const was = applicant.was && isolate(applicant.was);
  return (
    <>
      <p>{was ? t('stream.rename', { was, name }) : t('stream.knock', { name })}</p>
      <Button tone="main" onClick={() => answer(true)}>
        {t(was ? 'stream.allow' : 'stream.letIn')}
      </Button>
      <Button onClick={() => answer(false)}>
        {was ? common('host.deny') : t('stream.turnAway')}
      </Button>
    </>
  );
}
