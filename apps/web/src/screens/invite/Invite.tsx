import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { Switch } from '../../ui/Fields.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { Address } from './Address.tsx';
import { ShareLink } from './ShareLink.tsx';
import { shownCode } from './shown-code.ts';
import { useAddress } from './useAddress.ts';
import './invite.css';

/** With `canReveal`, a hidden code can be shown on this device alone. */
export function Invite({ canReveal = false }: { readonly canReveal?: boolean }): ReactNode {
  const { table, identity, audience } = useTable();
  const [isRevealed, setIsRevealed] = useState(false);
  const isHidden = table.codeHidden && !isRevealed;
  const code = isHidden ? shownCode(table) : table.code;
  const { url, tryAnother, sharing } = useAddress();
  // The watch code takes its place.
  if (isHidden && audience && !canReveal) return null;
  const heading = t(audience ? 'invite.toPlay' : 'invite.heading');
  return (
    <section className="invite" aria-label={heading}>
      {url && !isHidden && <Qr url={url + code} />}
      <div>
        <p className="eyebrow">{heading}</p>
        <output className="invite-code" aria-label={t('invite.code')} data-long={code.length > 4}>
          {code}
        </output>
        {url && <Address className="invite-address" url={url} />}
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
      {url && !isHidden && identity.player !== null && <ShareLink url={url + code} to="play" />}
      {tryAnother && (
        <button type="button" className="invite-other" onClick={tryAnother}>
          {t('invite.otherAddress')}
        </button>
      )}
    </section>
  );
}

/** It has room for one QR, and with an audience that is the one which only watches. */
export function CornerInvite(): ReactNode {
  const { table, audience } = useTable();
  const { url, sharing } = useAddress();
  // On a viewer's page, the table's code is the watch code.
  const seatCode = table.codeHidden || table.code === audience?.watchCode ? null : table.code;
  const code = audience?.watchCode ?? seatCode;
  if (!code) return null;
  return (
    <div className="corner-invite" data-watch={audience !== null}>
      <div>
        {audience && <b className="watch-label">{t('invite.toWatch')}</b>}
        <output
          className="invite-code"
          aria-label={t(audience ? 'invite.watchCode' : 'invite.code')}
        >
          {code}
        </output>
        {url && <Address url={url} />}
        {audience && seatCode && (
          <p className="corner-seat-code">
            {t('invite.toPlay')} <output aria-label={t('invite.code')}>{seatCode}</output>
          </p>
        )}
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
