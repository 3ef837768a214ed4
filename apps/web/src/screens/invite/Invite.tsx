import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { Switch } from '../../ui/Fields.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { ShareLink } from './ShareLink.tsx';
import { shownCode } from './shown-code.ts';
import { useAddress } from './useAddress.ts';
import './invite.css';

/** A tunnel's address is several random words. */
const LONG_ADDRESS = 36;

function spoken(url: string): string {
  return url.replace(/^https?:\/\/|\/$/g, '');
}

/** With `canReveal`, a hidden code can be shown on this device alone. */
export function Invite({ canReveal = false }: { readonly canReveal?: boolean }): ReactNode {
  const { table, identity } = useTable();
  const [isRevealed, setIsRevealed] = useState(false);
  const isHidden = table.codeHidden && !isRevealed;
  const code = isHidden ? shownCode(table) : table.code;
  const { url, tryAnother, sharing } = useAddress();
  return (
    <section className="invite" aria-label={t('invite.heading')}>
      {url && !isHidden && <Qr url={url + code} />}
      <div>
        <p className="eyebrow">{t('invite.heading')}</p>
        <output className="invite-code" aria-label={t('invite.code')} data-long={code.length > 4}>
          {code}
        </output>
        {url && (
          <p className="invite-address" data-long={url.length > LONG_ADDRESS}>
            {spoken(url)}
          </p>
        )}
        {isHidden && !canReveal && <p className="muted">{evening('stream.hidden')}</p>}
        {canReveal && table.codeHidden && (
          <Switch label={evening('stream.showCode')} on={isRevealed} onChange={setIsRevealed} />
        )}
        {url === null && <p className="muted">{t('invite.noAddress')}</p>}
        {sharing && (
          <p className="invite-sharing" role="status">
            {t(`invite.sharing.${sharing}`)}
          </p>
        )}
      </div>
      {url && !isHidden && identity.player !== null && <ShareLink url={url + code} />}
      {tryAnother && (
        <button type="button" className="invite-other" onClick={tryAnother}>
          {t('invite.otherAddress')}
        </button>
      )}
    </section>
  );
}

export function CornerInvite(): ReactNode {
  const { code, codeHidden } = useTable().table;
  const { url, sharing } = useAddress();
  if (codeHidden) return null;
  return (
    <div className="corner-invite">
      <div>
        <output className="invite-code" aria-label={t('invite.code')}>
          {code}
        </output>
        {url && <p data-long={url.length > LONG_ADDRESS}>{spoken(url)}</p>}
        {(sharing === 'down' || sharing === 'changed') && (
          <p className="invite-news" role="status">
            {t(`invite.sharing.${sharing}`)}
          </p>
        )}
      </div>
      {url && <Qr url={url + code} />}
    </div>
  );
}
