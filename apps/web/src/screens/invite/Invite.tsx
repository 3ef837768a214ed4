import { type ReactNode, useEffect, useState } from 'react';
import { serverInfo } from '../../connection/api.ts';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { baseUrl } from '../../routes.ts';
import { remember, useRemembered } from '../../storage/storage.ts';
import { Switch } from '../../ui/Fields.tsx';
import { Qr } from '../../ui/Qr.tsx';
import { shownCode } from './shown-code.ts';
import './invite.css';

const loopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

interface Address {
  /** Undefined while it is being asked for; null if phones cannot reach this server at all. */
  readonly url: string | null | undefined;
  readonly tryAnother: (() => void) | null;
}

function useAddress(): Address {
  const [addresses, setAddresses] = useState<readonly string[]>();
  const picked = useRemembered('address');

  useEffect(() => {
    void serverInfo().then((answer) => {
      const told = 'body' in answer ? answer.body.addresses : [];
      const page = loopback.test(location.hostname) ? [] : [baseUrl().href];
      setAddresses(told.length > 0 ? told : page);
    });
  }, []);

  if (!addresses) return { url: undefined, tryAnother: null };
  const index = Math.max(0, addresses.indexOf(picked ?? ''));
  const next = (): void => remember('address', addresses[(index + 1) % addresses.length]);
  return { url: addresses[index] ?? null, tryAnother: addresses.length > 1 ? next : null };
}

function spoken(url: string): string {
  return url.replace(/^https?:\/\/|\/$/g, '');
}

/** With `canReveal`, a hidden code can be shown on this device alone. */
export function Invite({ canReveal = false }: { readonly canReveal?: boolean }): ReactNode {
  const { table } = useTable();
  const [isRevealed, setIsRevealed] = useState(false);
  const isHidden = table.codeHidden && !isRevealed;
  const code = isHidden ? shownCode(table) : table.code;
  const { url, tryAnother } = useAddress();
  return (
    <section className="invite" aria-label={t('invite.heading')}>
      {url && !isHidden && <Qr url={url + code} />}
      <div>
        <p className="eyebrow">{t('invite.heading')}</p>
        <output className="invite-code" aria-label={t('invite.code')} data-long={code.length > 4}>
          {code}
        </output>
        {url && <p className="invite-address">{spoken(url)}</p>}
        {isHidden && !canReveal && <p className="muted">{evening('stream.hidden')}</p>}
        {canReveal && table.codeHidden && (
          <Switch label={evening('stream.showCode')} on={isRevealed} onChange={setIsRevealed} />
        )}
        {url === null && <p className="muted">{t('invite.noAddress')}</p>}
      </div>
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
  const { url } = useAddress();
  if (codeHidden) return null;
  return (
    <div className="corner-invite">
      <div>
        <output className="invite-code" aria-label={t('invite.code')}>
          {code}
        </output>
        {url && <p>{spoken(url)}</p>}
      </div>
      {url && <Qr url={url + code} />}
    </div>
  );
}
