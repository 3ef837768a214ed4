import type { ViewerEntry } from '@standoff/protocol';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';

const TYPING_MS = 250;

interface Search {
  /** Null until the first answer. */
  readonly found: readonly ViewerEntry[] | null;
  refresh(): Promise<void>;
  /** Changes one row, and leaves the rest where they are. */
  amend(id: number, change: Partial<ViewerEntry>): void;
}

/** It asks again only when told to, so that no row moves under the host's thumb. */
export function useViewerSearch(search: string): Search {
  const { send } = useTable();
  const [found, setFound] = useState<Search['found']>(null);
  const asked = useRef(0);

  async function find(text: string): Promise<void> {
    const question = ++asked.current;
    const reply = await send({ type: 'findViewers', search: text });
    if (reply.ok && question === asked.current) setFound(reply.viewers ?? []);
  }

  const findTyped = useEffectEvent(find);
  useEffect(() => {
    const timer = setTimeout(() => void findTyped(search), search ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [search]);

  return {
    found,
    refresh: () => find(search),
    amend: (id, change) =>
      setFound((old) => old?.map((row) => (row.id === id ? { ...row, ...change } : row)) ?? null),
  };
}
