import { type ReactNode, useState } from 'react';
import { ownTable } from '../../connection/own-tables.ts';
import { useTable } from '../../connection/TableProvider.tsx';
import { hostToken } from '../../connection/tokens.ts';
import { t } from '../../locales/common.ts';
import { hrefOf } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { isPhone } from '../../ui/is-phone.ts';
import './seat-offer.css';

interface Props {
  /** A display runs unattended, so it offers a seat only if it has been opened on a phone. */
  readonly isDisplay: boolean;
  /** The big screen. */
  readonly children: ReactNode;
}

/** A host may send a friend the big screen's address, so a stranger there is offered a seat. */
export function SeatOffer({ isDisplay, children }: Props): ReactNode {
  const { code } = useTable().table;
  const [isOffered, setIsOffered] = useState(() => {
    const isStranger = !ownTable(code) && !hostToken(code);
    return isStranger && (!isDisplay || isPhone());
  });
  return (
    <div className={isOffered ? 'seat-offer' : undefined}>
      {isOffered && (
        <nav aria-label={t('join.submit')}>
          <p>{t('join.hereToPlay')}</p>
          <a className="button" data-tone="main" href={hrefOf({ page: 'player', code })}>
            {t('join.submit')}
          </a>
          <Button aria-label={t('close')} onClick={() => setIsOffered(false)}>
            <Icon name="close" />
          </Button>
        </nav>
      )}
      {children}
    </div>
  );
}
