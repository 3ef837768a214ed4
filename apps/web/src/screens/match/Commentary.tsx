import type { Typed } from '@standoff/rules';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import type { Showing } from '../showing/showing.ts';
import { outcome } from './Result.tsx';

const LINES_KEPT = 20;
/** A turn's events come just after its state, and their plain words are to be read first. */
const QUIP_AFTER_MS = 300;

/** What the guns and cards show, told in order to screen readers. */
export function Commentary({ showing }: { readonly showing: Showing }): ReactNode {
  const { connection } = useTable();
  const { screens, cast, match, quip, seat } = showing;
  const [lines, setLines] = useState<readonly { key: number; text: string }[]>([]);

  const tell = useEffectEvent((text: string | null) => {
    if (!text) return;
    setLines((old) => [...old, { key: (old.at(-1)?.key ?? 0) + 1, text }].slice(-LINES_KEPT));
  });
  const hear = useEffectEvent((events: readonly Typed[]) =>
    tell(events.flatMap((event) => screens.announce(event, cast) ?? []).join(' ')),
  );
  useEffect(() => {
    const timer = setTimeout(() => tell(quip), QUIP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [quip]);
  useEffect(() => connection.onEvents(hear), [connection]);

  return (
    <div className="unseen" role="log" aria-label={t('match.commentary')}>
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
      {/* The curtain call arrives with its words already in it, so nothing would read them out. */}
      {match.winners && (
        <p>
          {outcome(match.winners, cast, seat)}. {screens.verdict(match.view, cast, match.winners)}
        </p>
      )}
    </div>
  );
}
