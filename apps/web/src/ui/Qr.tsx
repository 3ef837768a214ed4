import { type ReactNode, useMemo } from 'react';
import { encode } from 'uqr';
import { t } from '../locales/common.ts';

export function Qr({ url }: { readonly url: string }): ReactNode {
  const { size, squares } = useMemo(() => {
    const { data, size } = encode(url, { border: 2 });
    const rows = data.map((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, squares: rows.flat().join('') };
  }, [url]);
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('invite.qr', { url })}
    >
      <rect width={size} height={size} rx="1" fill="#fffaf0" />
      <path d={squares} fill="#1a1210" shapeRendering="crispEdges" />
    </svg>
  );
}
