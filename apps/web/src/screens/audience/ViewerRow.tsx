import type { AudienceCommand, ViewerEntry } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/audience.ts';
import { isolate } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { nameOf, ViewerTag } from './ViewerTag.tsx';

interface Props {
  readonly viewer: ViewerEntry;
  /** Called once the server has agreed. */
  onChange(change: Partial<ViewerEntry>): void;
}

/** One viewer in the host's list, with what can be done about them. */
export function ViewerRow({ viewer, onChange }: Props): ReactNode {
  const { send } = useTable();
  const { id, name, isPending, muted, removed } = viewer;
  const labelled = (action: string): { 'aria-label': string; children: string } => ({
    'aria-label': common('host.actionFor', { action, name: isolate(nameOf(viewer)) }),
    children: action,
  });
  const order = (command: AudienceCommand, change: Partial<ViewerEntry>) => (): void =>
    void send(command).then(({ ok }) => ok && onChange(change));
  const setRemoved = (to: boolean): (() => void) =>
    order({ type: 'removeViewer', viewer: id, removed: to }, { removed: to, present: false });

  return (
    <li>
      <span className="players-name">
        <ViewerTag viewer={viewer} /> <span className="muted">{notesOn(viewer)}</span>
      </span>
      {removed ? (
        <Button {...labelled(t('host.restore'))} onClick={setRemoved(false)} />
      ) : (
        <>
          {isPending && name !== null && (
            <Button
              {...labelled(t('host.approve'))}
              tone="main"
              onClick={order({ type: 'approveViewer', viewer: id, name }, { isPending: false })}
            />
          )}
          <Button
            {...labelled(evening(muted ? 'talk.unmute' : 'talk.mute'))}
            onClick={order({ type: 'muteViewer', viewer: id, muted: !muted }, { muted: !muted })}
          />
          <ConfirmButton
            {...labelled(common('host.kick'))}
            sure={common('host.sure')}
            onConfirm={setRemoved(true)}
          />
        </>
      )}
    </li>
  );
}

function notesOn({ id, name, points, reactions, present, removed }: ViewerEntry): string {
  return [
    name !== null && `#${id}`,
    evening('predict.points', { count: points }),
    evening('talk.reactions', { total: reactions }),
    removed ? t('host.removed') : !present && common('seat.away'),
  ]
    .filter(Boolean)
    .join(' · ');
}
