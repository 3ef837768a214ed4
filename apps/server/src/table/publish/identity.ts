import type { Applicant, Identity, Watcher } from '@standoff/protocol';
import { mayAnswerClaim } from '../commands/claims.ts';
import type { TableRecord } from '../record.ts';
import { isMuted } from '../rulings.ts';
import { isMember, type Role, roleOf, type State } from '../state.ts';

/** Who a connection is, and what is waiting for its answer. */
export function identityOf(state: State, role: Role): Identity {
  const { record } = state;
  const { key, player, host } = role;
  const pendingName = player && record.applicants.find((each) => each.key === key)?.name;
  // Once a claim is approved, only the owner is still asked.
  const claims = record.players
    .filter((owner) => owner.claimant !== null && mayAnswerClaim(state, role, owner))
    .filter((owner) => owner.movesAt === null || owner === player)
    .map(({ id }) => id);
  const applicants = host ? applicantsOf(record) : [];
  const watchers = host ? watchersOf(state) : [];
  return {
    player: player?.id ?? null,
    host,
    notice: player || key === null ? null : noticeFor(record, key),
    ...(pendingName && { pendingName }),
    ...(claims.length > 0 && { claims }),
    ...(applicants.length > 0 && { applicants }),
    ...(watchers.length > 0 && { watchers }),
  };
}

function noticeFor(record: TableRecord, key: string): Identity['notice'] {
  if (record.players.some(({ claimant }) => claimant === key)) return 'claimPending';
  if (record.applicants.some((applicant) => applicant.key === key)) return 'joinPending';
  return record.notices.find((each) => each.key === key)?.notice ?? null;
}

function applicantsOf({ applicants, players }: TableRecord): Applicant[] {
  return applicants.map(({ id, name, key }) => {
    const was = players.find((player) => player.key === key)?.name;
    return { id, name, ...(was && { was }) };
  });
}

function watchersOf({ record, clients }: State): Watcher[] {
  return clients.flatMap(({ id, connection, reactions }) => {
    const role = roleOf(record, connection.keys);
    const muted = isMuted(record, role);
    return !isMember(role) && (reactions > 0 || muted) ? [{ id, reactions, muted }] : [];
  });
}
