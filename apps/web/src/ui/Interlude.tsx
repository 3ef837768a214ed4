import type { ReactNode } from 'react';
import { t } from '../locales/entry.ts';
import { hrefOf } from '../routes.ts';
import './button.css';
import './interlude.css';

interface Props {
  readonly title: string;
  readonly detail?: string;
  readonly busy?: boolean;
  /** In place of the link home. */
  readonly children?: ReactNode;
}

/** A whole page with one thing to say or ask. */
export function Interlude({ title, detail, busy = false, children }: Props): ReactNode {
  const homeLink = !busy && (
    <a className="button" data-tone="main" href={hrefOf({ page: 'home' })}>
      {t('home.link')}
    </a>
  );
  return (
    <main className="interlude" aria-busy={busy}>
      <svg viewBox="-24 -24 48 48" aria-hidden="true">
        <circle r="23" fill="var(--gold)" />
        <circle r="3" fill="var(--ink)" />
        {[0, 60, 120, 180, 240, 300].map((turn) => (
          <circle key={turn} cy="-14" r="5.5" fill="var(--ink)" transform={`rotate(${turn})`} />
        ))}
      </svg>
      <h1>{title}</h1>
      {detail && <p className="muted">{detail}</p>}
      {children ?? homeLink}
    </main>
  );
}
