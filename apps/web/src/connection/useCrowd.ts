import type { CrowdMessages, Totals } from '@standoff/protocol';
import { useSyncExternalStore } from 'react';
import { useTable } from './TableProvider.tsx';

/** The latest of one kind of news of the audience. */
export function useCrowd<Type extends keyof CrowdMessages>(type: Type): CrowdMessages[Type] {
  const { crowd } = useTable().connection;
  return useSyncExternalStore(crowd.subscribe, () => crowd.messages[type]);
}

export function viewersFor<Choice>(choice: Choice, totals: Totals<Choice>): number {
  return totals.find(([each]) => each === choice)?.[1] ?? 0;
}
