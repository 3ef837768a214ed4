import type { Reaction, ServerMessages } from '@standoff/protocol';
import { reactions } from '@standoff/protocol/options';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/evening.ts';
import { Button } from '../../ui/Button.tsx';
import './talk.css';

const manifests: Readonly<Record<Reaction, { colour: string; lines: string; mouth: string }>> = {
  cheer: { colour: '#ffc93c', lines: 'M8 8v2M16 8v2', mouth: 'M6 13h12a6 6 0 0 1-12 0z' },
  gasp: {
    colour: '#9fe3f0',
    lines: 'M8 9v1M16 9v1M6 6l3-1M18 6l-3-1',
    mouth: 'M12 12.5a3 4 0 1 0 0 8 3 4 0 0 0 0-8z',
  },
  laugh: {
    colour: '#7fdc72',
    lines: 'M6 7l3.5 1.7L6 10.4M18 7l-3.5 1.7 3.5 1.7',
    mouth: 'M6.5 13.5q5.5 1.5 11 0a5.5 6.5 0 0 1-11 0z',
  },
  boo: {
    colour: '#ff7a5c',
    lines: 'M6 7l4 2v1.5M18 7l-4 2v1.5',
    mouth: 'M7 19a5 5 0 0 1 10 0z',
  },
};

function Face({ reaction }: { readonly reaction: Reaction }): ReactNode {
  const { colour, lines, mouth } = manifests[reaction];
  return (
    <svg className="face" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" fill={colour} />
      <path d={lines} fill="none" stroke="var(--ink)" strokeWidth="1.8" strokeLinecap="round" />
      <path d={mouth} fill="var(--ink)" />
    </svg>
  );
}

export function ReactionButtons({ onSent }: { onSent?(): void }): ReactNode {
  const { table, send } = useTable();
  if (table.talk === 'off') return null;

  function react(reaction: Reaction): void {
    void send({ type: 'react', reaction });
    onSent?.();
  }

  return (
    <fieldset className="button-row reaction-buttons" aria-label={t('reactions.label')}>
      {reactions.map((reaction) => (
        <Button
          key={reaction}
          repeatable={!onSent}
          aria-label={t(`reactions.${reaction}`)}
          onClick={() => react(reaction)}
        >
          <Face reaction={reaction} />
        </Button>
      ))}
    </fieldset>
  );
}

const RISE_MS = 2_400;

interface Batch {
  readonly key: number;
  readonly counts: ServerMessages['reactions'];
}

/** Reactions, rising up the edge of the screen. A crowd's are drawn once, with their number. */
export function RisingReactions(): ReactNode {
  const { connection } = useTable();
  const [batches, setBatches] = useState<readonly Batch[]>([]);

  useEffect(() => {
    let count = 0;
    return connection.reactions.listen((counts) => {
      const batch = { key: ++count, counts };
      setBatches((old) => [...old, batch]);
      setTimeout(() => setBatches((old) => old.filter((each) => each !== batch)), RISE_MS);
    });
  }, [connection]);

  return (
    <div className="rising-reactions" aria-hidden="true">
      {batches.flatMap(({ key, counts }) =>
        reactions.map((reaction, lane) => {
          const count = counts[reaction] ?? 0;
          const style = { '--lane': lane, '--rise': `${RISE_MS}ms` } as CSSProperties;
          return (
            count > 0 && (
              <span key={`${key}.${reaction}`} data-reaction={reaction} style={style}>
                <Face reaction={reaction} />
                {count > 1 && <b>{count}</b>}
              </span>
            )
          );
        }),
      )}
    </div>
  );
}
