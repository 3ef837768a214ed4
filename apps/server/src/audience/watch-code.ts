import { WATCH_PREFIX } from '@standoff/protocol';
import { newCode } from '../store/new-code.ts';
import { type Store, Unavailable } from '../store/store.ts';
import type { TableRecord } from '../table/record.ts';

const CODES_TO_TRY = 100;

/** The table's own watch code, or else a new one. It is drawn apart, so it says nothing of the seat code. */
export async function takeWatchCode(
  store: Store,
  { code, audience }: TableRecord,
): Promise<string> {
  if (audience && (await store.setWatchCode(code, audience.watchCode))) return audience.watchCode;
  const tables = await store.count();
  for (let tried = 0; tried < CODES_TO_TRY; tried++) {
    const watchCode = WATCH_PREFIX + newCode(tables);
    if (await store.setWatchCode(code, watchCode)) return watchCode;
  }
  throw new Unavailable('no watch code is free');
}
