import { type ReactNode, useEffect, useId, useRef } from 'react';
import { t } from '../locales/common.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import './dialog.css';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal sheet, open for as long as it is mounted. */
export function Dialog({ title, children, onClose }: Props): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (!element.current?.open) element.current?.showModal();
  }, []);
  return (
    <dialog ref={element} className="dialog" aria-labelledby={titleId} onClose={onClose}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button aria-label={t('close')} onClick={() => element.current?.close()}>
          <Icon name="close" />
        </Button>
      </header>
      {children}
    </dialog>
  );
}
