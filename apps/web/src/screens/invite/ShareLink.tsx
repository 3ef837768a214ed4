import copy from 'copy-to-clipboard';
import { type ReactNode, useState } from 'react';
import { t } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';

interface Props {
  readonly url: string;
  /** Whether the link is to `play`, or only to `watch`. */
  readonly to: 'play' | 'watch';
}

/** Opens the device's share sheet. Browsers have none over plain HTTP, so there it copies the link. */
export function ShareLink({ url, to }: Props): ReactNode {
  const [copied, setCopied] = useState<string | null>(null);
  if (navigator.canShare?.({ url })) {
    // Closing the sheet rejects, and is no fault.
    const share = (): void =>
      void navigator.share({ text: t(`invite.${to}.message`), url }).catch(() => undefined);
    return <Button onClick={share}>{t(`invite.${to}.share`)}</Button>;
  }
  return (
    <Button aria-live="polite" onClick={async () => setCopied((await copy(url)) ? url : null)}>
      {t(copied === url ? 'invite.copied' : `invite.${to}.copy`)}
    </Button>
  );
}
