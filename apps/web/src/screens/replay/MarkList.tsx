import { at } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { t } from '../../locales/replay.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { NameTag } from '../../ui/NameTag.tsx';
import { MarkSign } from './MarkSign.tsx';
import type { Mark } from './marks.ts';
import { clockText } from './moments.ts';
import type { Replay } from './open.ts';
import './mark-list.css';

interface Props {
  readonly replay: Replay;
  onPick(mark: Mark): void;
}

/** Who fell and who bluffed, and when. Each line leads to its moment. */
export function MarkList({ replay: { marks, moments, cast }, onPick }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="replay-marks" aria-label={t('marks.title')} onClick={() => setOpen(true)}>
        <MarkSign kind="bluff" />
        <span>{t('marks.title')}</span>
      </Button>
      {isOpen && (
        <Dialog title={t('marks.title')} onClose={() => setOpen(false)}>
          <p className="muted">{t(marks.length > 0 ? 'marks.about' : 'marks.none')}</p>
          <ol className="replay-mark-list">
            {[...marks.entries()].map(([key, mark]) => (
              <li key={key}>
                <Button
                  onClick={({ currentTarget }) => {
                    onPick(mark);
                    currentTarget.closest('dialog')?.close();
                  }}
                >
                  <MarkSign kind={mark.kind} />
                  <span className="muted">{clockText(at(moments, mark.from).at)}</span>{' '}
                  <span>
                    <NameTag {...at(cast.people, mark.seat)} /> <span>{mark.text()}</span>
                  </span>
                </Button>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
