import { isSameData } from '@standoff/protocol';
import type { KeyNotice, Ruling, TableRecord } from './record.ts';
import type { Role } from './state.ts';

/** How long a device that was told no must wait before it asks the same again. */
export const ASK_AGAIN_AFTER_MS = 2 * 60_000;
const MAX_RULINGS = 500;
const MAX_NOTICES = 32;

const NO_RULING = {
  name: null,
  muted: false,
  sittingOut: false,
  needsApproval: false,
  mayApplyAt: 0,
  mayClaimAt: 0,
};

export function rulingOn(record: TableRecord, key: string): Ruling {
  return record.rulings.find((ruling) => ruling.key === key) ?? { ...NO_RULING, key };
}

/** A ruling that says nothing is not kept, so people who come and go cannot crowd out the rest. */
export function withRuling(record: TableRecord, key: string, fields: Partial<Ruling>): TableRecord {
  const ruling = { ...rulingOn(record, key), ...fields };
  const others = record.rulings.filter((each) => each.key !== key);
  const saysNothing = isSameData({ ...ruling, name: null }, { ...NO_RULING, key });
  return { ...record, rulings: saysNothing ? others : [...others, ruling].slice(-MAX_RULINGS) };
}

export function isMuted(record: TableRecord, { key, player }: Role): boolean {
  return player?.muted ?? (key !== null && rulingOn(record, key).muted);
}

/** Leaves word for a device, which hears it whenever it connects. */
export function withNotice(
  record: TableRecord,
  key: string | null,
  notice: KeyNotice['notice'],
): TableRecord {
  if (key === null) return record;
  return { ...record, notices: [...record.notices, { key, notice }].slice(-MAX_NOTICES) };
}

/** Drops a device's claim, application and notice, as it is answered or asks for something new. */
export function withoutRequests(record: TableRecord, key: string): TableRecord {
  return {
    ...record,
    players: record.players.map((each) =>
      each.claimant === key ? { ...each, claimant: null, movesAt: null } : each,
    ),
    applicants: record.applicants.filter((applicant) => applicant.key !== key),
    notices: record.notices.filter((notice) => notice.key !== key),
  };
}
