import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Icon } from '../../ui/Icon.tsx';

/** A badge that stays for as long as the connection is poor. */
export function PoorConnection(): ReactNode {
  if (!useTable().isPoor) return null;
  return (
    <span
      className="poor-connection"
      role="img"
      aria-label={t('status.poor')}
      title={t('status.poor')}
    >
      <Icon name="signal" />
    </span>
  );
}
