import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Qr } from '../../ui/Qr.tsx';
import { Address } from './Address.tsx';
import { ShareLink } from './ShareLink.tsx';
import { useAddress } from './useAddress.ts';
import './invite.css';

/** The way into the audience, while it is open. It is safe to show, so it is never hidden. */
export function WatchInvite({ canShare = false }: { readonly canShare?: boolean }): ReactNode {
  const { audience } = useTable();
  const { url } = useAddress();
  if (!audience) return null;
  const code = audience.watchCode;
  return (
    <div className="invite watch-invite">
      {url && <Qr url={url + code} />}
      <div>
        <b className="watch-label">{t('invite.toWatch')}</b>
        <output className="invite-code" aria-label={t('invite.watchCode')} data-long>
          {code}
        </output>
        {url && <Address className="invite-address" url={url} />}
      </div>
      {url && canShare && <ShareLink url={url + code} to="watch" />}
    </div>
  );
}
