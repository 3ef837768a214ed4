import { MAX_PLAYERS } from '@standoff/protocol';
import { type Decision, type Refused, type Rewrite, refused, type Situation } from './decision.ts';
import { withRowOf } from './evening.ts';
import { cleanName, isSameName } from './names.ts';
import { isUnfinished } from './play.ts';
import { type KeyNotice, type Player, seatOf, type TableRecord, withPlayer } from './record.ts';
import { waitingSinceNow } from './rotation.ts';

const MAX_NOTICES = 2 * MAX_PLAYERS;
const MAX_APPLICANTS = 2 * MAX_PLAYERS;

export function sit({ record, sender }: Situation, typed: string): Decision {
  const { key } = sender;
  if (key === null) return refused('badMessage', 'seatToken');
  const name = cleanName(typed);
  if (name === null) return refused('blankName');
  if (sender.player) {
    return isSameName(sender.player.name, name) ? { record } : refused('alreadySeated');
  }
  // A taken name comes first, because it leads to a claim, which a lock does not bar.
  if (playerNamed(record, name)) return refused('nameTaken');
  if (record.locked) return refused('locked');
  const cleared = forget(record, key);
  if (record.approval && !sender.host) return apply(cleared, name, key);
  return admit(cleared, { name, key, bot: null });
}

function apply(record: TableRecord, name: string, key: string): Decision {
  const { players, applicants, nextPlayerId: id } = record;
  if (players.length >= MAX_PLAYERS || applicants.length >= MAX_APPLICANTS) {
    return refused('tableFull');
  }
  return {
    record: { ...record, applicants: [...applicants, { id, name, key }], nextPlayerId: id + 1 },
  };
}

export function answerJoin(record: TableRecord, id: number, approve: boolean): Rewrite | Refused {
  const applicant = record.applicants.find((each) => each.id === id);
  if (!applicant) return refused('noSuchPlayer');
  const { name, key } = applicant;
  const cleared = forget(record, key);
  return approve
    ? admit(cleared, { name, key, bot: null })
    : { record: tell(cleared, key, 'joinDenied') };
}

/** Once nobody needs approval, those who were waiting for it come in, if they still can. */
export function setApproval(record: TableRecord, approval: boolean): Rewrite {
  let next = { ...record, approval };
  for (const { id, key } of approval ? [] : record.applicants) {
    const answer = answerJoin(next, id, true);
    next = 'record' in answer ? answer.record : tell(forget(next, key), key, 'joinDenied');
  }
  return { record: next };
}

export function admit(
  record: TableRecord,
  newcomer: Pick<Player, 'name' | 'key' | 'bot'>,
): Rewrite | Refused {
  if (playerNamed(record, newcomer.name)) return refused('nameTaken');
  if (record.players.length >= MAX_PLAYERS) return refused('tableFull');
  const id = record.nextPlayerId;
  const look = freeLook(record);
  const { name, key, bot } = newcomer;
  const player = {
    id,
    name,
    key,
    bot,
    look,
    claimant: null,
    sittingOut: false,
    host: false,
    muted: false,
    waitingSince: waitingSinceNow(record),
  };
  const players = [...record.players, player];
  return { record: withRowOf({ ...record, players, nextPlayerId: id + 1 }, player) };
}

export function rename(record: TableRecord, player: Player, typed: string): Decision {
  const name = cleanName(typed);
  if (name === null) return refused('blankName');
  if ((playerNamed(record, name) ?? player) !== player) return refused('nameTaken');
  const match = record.match && {
    ...record.match,
    seats: record.match.seats.map((seat) => (seat.player === player.id ? { ...seat, name } : seat)),
  };
  const renamed = { ...withPlayer(record, player.id, { name }), match };
  return { record: withRowOf(renamed, { ...player, name }) };
}

export function claim({ record, sender, isConnected }: Situation, typed: string): Decision {
  const { key } = sender;
  if (key === null) return refused('badMessage', 'seatToken');
  if (sender.player) return refused('alreadySeated');
  const name = cleanName(typed);
  if (name === null) return refused('blankName');
  const player = playerNamed(record, name);
  if (!player || player.bot !== null) return refused('noSuchPlayer');
  // Or the host might approve one device and seat another.
  const rival = player.claimant === key ? null : player.claimant;
  if (rival !== null && isConnected(rival)) return refused('playerBusy');
  const cleared = tell(forget(record, key), rival, 'claimDenied');
  return { record: withPlayer(cleared, player.id, { claimant: key }) };
}

export function answerClaim({ record }: Situation, player: Player, approve: boolean): Decision {
  const { id, key, claimant } = player;
  if (claimant === null) return refused('noClaim');
  const answered = withPlayer(record, id, { key: approve ? claimant : key, claimant: null });
  return {
    record: approve ? tell(answered, key, 'seatMoved') : tell(answered, claimant, 'claimDenied'),
  };
}

/** Their seat in a match stays, abandoned, and its deadlines play it. */
export function leave(record: TableRecord, player: Player): TableRecord {
  const players = record.players.filter(({ id }) => id !== player.id);
  const match = record.match && {
    ...record.match,
    seats: record.match.seats.map((seat) =>
      seat.player === player.id ? { ...seat, player: null } : seat,
    ),
  };
  return tell({ ...record, players, match }, player.claimant, 'claimDenied');
}

export function kick(record: TableRecord, player: Player): TableRecord {
  return tell(leave(record, player), player.key, 'kicked');
}

export function refill(situation: Situation, seat: number, player: Player): Decision {
  const { record, play } = situation;
  if (!record.match || !isUnfinished(play)) return refused('noMatch');
  const held = record.match.seats[seat];
  if (!held) return refused('badMessage', 'seat');
  // Or a host could pass through each seat in turn, and read every secret.
  const holder = record.players.find(({ id }) => id === held.player);
  if (holder && situation.isConnected(holder.key)) return refused('playerBusy');
  if (seatOf(record, player) !== null) return refused('playerBusy');
  if (player.bot === null && !situation.isConnected(player.key)) return refused('playerAway');
  const { id, name, look } = player;
  const seats = record.match.seats.with(seat, { player: id, name, look });
  return { record: { ...record, match: { ...record.match, seats } } };
}

function playerNamed(record: TableRecord, name: string): Player | undefined {
  return record.players.find((player) => isSameName(player.name, name));
}

/** One that no player has, and if possible no abandoned seat either. */
function freeLook({ players, match }: TableRecord): number {
  const looks = Array.from({ length: MAX_PLAYERS }, (_, look) => look);
  const free = looks.filter((look) => !players.some((player) => player.look === look));
  return free.find((look) => !match?.seats.some((seat) => seat.look === look)) ?? Math.min(...free);
}

function tell(record: TableRecord, key: string | null, notice: KeyNotice['notice']): TableRecord {
  if (key === null) return record;
  return { ...record, notices: [...record.notices, { key, notice }].slice(-MAX_NOTICES) };
}

/** Drops a device's claim, application and notice, as it asks for something new. */
function forget(record: TableRecord, key: string): TableRecord {
  return {
    ...record,
    players: record.players.map((each) =>
      each.claimant === key ? { ...each, claimant: null } : each,
    ),
    applicants: record.applicants.filter((applicant) => applicant.key !== key),
    notices: record.notices.filter((notice) => notice.key !== key),
  };
}
