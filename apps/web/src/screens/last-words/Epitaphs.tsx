import type { ServerMessages } from '@standoff/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/party.ts';
import { isCrowd } from '../crowd/size.ts';
import { Epitaph } from './Epitaph.tsx';
import './epitaphs.css';

/** The words come with the bang, and must not give away who falls before the stage shows it. */
const UNTIL_FALL_MS = 2_200;
const SHOWN_MS = 4_500;
/** Dozens may fall at once, and all their words would cover the game for minutes. */
const TURNS_IN_A_CROWD = 2;

/** The last words of whoever has just fallen, `atOnce` at a time. */
export function Epitaphs({ atOnce }: { readonly atOnce: number }): ReactNode {
  const { table, connection } = useTable();
  const longest = isCrowd(table.players.length) ? atOnce * TURNS_IN_A_CROWD : undefined;
  const [queue, setQueue] = useState<ServerMessages['epitaphs']>([]);
  const shown = queue.slice(0, atOnce);
  const latest = shown.at(-1);

  useEffect(
    () =>
      connection.epitaphs.listen((fallen) => {
        setTimeout(() => setQueue((old) => [...old, ...fallen].slice(0, longest)), UNTIL_FALL_MS);
      }),
    [connection, longest],
  );
  useEffect(() => {
    if (!latest) return undefined;
    const timer = setTimeout(() => setQueue((old) => old.slice(atOnce)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest, atOnce]);

  return (
    <div className="epitaphs" role="log" aria-label={t('lastWords.title')}>
      {shown.map(({ player, ...words }) => (
        <p key={player}>
          <span className="unseen">
            {t('lastWords.said', { name: isolate(words.name), text: isolate(words.text) })}
          </span>
          <span aria-hidden="true">
            <Epitaph {...words} />
          </span>
        </p>
      ))}
    </div>
  );
}
