import type { Seat } from '@standoff/rules';
import { useRef } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { botNames } from './bot-names.ts';

/** Adds a bot to the table or, given a seat, to the running match. */
export function useAddBot(): (level: string, seat?: Seat) => Promise<void> {
  const { table, send } = useTable();
  // Quick taps can outrun the server's answers, and must not ask for one name twice.
  const asked = useRef(new Set<string>());
  return async (level, seat) => {
    const [name = ''] = botNames([...table.players.map((player) => player.name), ...asked.current]);
    asked.current.add(name);
    await send({ type: 'addBot', name, level, ...(seat === undefined ? {} : { seat }) });
    asked.current.delete(name);
  };
}

/** Fills so many seats with bots of the usual level. */
export function useAddBots(): (count: number) => Promise<unknown> {
  const addBot = useAddBot();
  return (count) => Promise.all(Array.from({ length: count }, () => addBot('normal')));
}
