import { useEffect, useSyncExternalStore } from 'react';
import { useTable } from './TableProvider.tsx';

const reports = {
  audible: (audible: boolean) => ({ type: 'setAudible', audible }) as const,
  visible: (visible: boolean) => ({ type: 'setVisible', visible }) as const,
};

/** Tells the server that the table can hear or see this screen, and again after each reconnection. */
export function useReport(fact: keyof typeof reports, holds: boolean): void {
  const { connection } = useTable();
  const isOpen = useSyncExternalStore(
    connection.subscribe,
    () => connection.snapshot().status === 'open',
  );
  useEffect(() => {
    if (!holds || !isOpen) return undefined;
    void connection.send(reports[fact](true));
    return () => void connection.send(reports[fact](false));
  }, [connection, fact, holds, isOpen]);
}
