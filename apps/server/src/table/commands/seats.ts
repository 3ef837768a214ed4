// Getting a name at the table, changing it, and giving it up.
import { needOwnHeads, type Refused } from '@standoff/protocol';
import { allSeats, at } from '@standoff/rules';
import { type Change, type Decision, refuse, save } from '../change.ts';
import { botOf } from '../match/bots.ts';
import { waitingSinceNow } from '../match/rotation.ts';
import { withPointsOf, withRows } from '../match/tally.ts';
import { cleanName, isSameName, playerNamed } from '../names.ts';
import { type Player, type TableRecord, withMatch, withPlayer } from '../record.ts';
import {
  ASK_AGAIN_AFTER_MS,
  rulingOn,
  withNotice,
  withoutRequests,
  withRuling,
} from '../rulings.ts';
import type { State } from '../state.ts';
import { isRude } from '../word-filter.ts';
import { refill } from './claims.ts';
import type { Handlers } from './handlers.ts';

const APPLICANTS_A_PLACE = 2;
/** No token hashes to this, so no connection can play a bot's seat or see its secrets. */
const BOT_KEY = 'bot';

export const seatHandlers = {
  sit(state, command, { sender, from, now }) {
    const { record } = state;
    const { key } = sender;
    if (key === null) return refuse('badMessage', 'seatToken');
    const name = cleanName(command.name);
    if (name === null) return refuse('blankName');
    if (sender.player) {
      return isSameName(sender.player.name, name) ? save(state, record) : refuse('alreadySeated');
    }
    // A taken name comes first, because it leads to a claim, which a lock does not bar.
    if (playerNamed(record, name)) return refuse('nameTaken');
    if (isRude(state, name)) return refuse('rudeName');
    if (record.locked) return refuse('locked');
    if (record.players.length >= record.places) return refuse('tableFull');
    if (!sender.host && needsApproval(record, key, name)) return apply(state, key, name, now);
    return saveUnlessRefused(state, admit(record, { name, key, bot: null, via: from.keys.via }));
  },

  rename(state, command, { sender, player, now }) {
    const { record } = state;
    const name = cleanName(command.name);
    if (name === null) return refuse('blankName');
    if (isRude(state, name)) return refuse('rudeName');
    const renamed = withName(record, player, name);
    const isVetted =
      !sender.host && name !== player.name && needsApproval(record, player.key, name);
    if (isVetted && !('reason' in renamed)) return apply(state, player.key, name, now);
    return saveUnlessRefused(state, renamed);
  },

  setHead: (state, { head }, { player }) =>
    saveUnlessRefused(state, withHead(state.record, player, head)),

  addBot(state, { level, seat, ...command }) {
    if (!botOf(state.record.game).levels.includes(level)) return refuse('noSuchLevel');
    const name = cleanName(command.name);
    if (name === null) return refuse('blankName');
    const record = admit(state.record, { name, key: BOT_KEY, bot: level, via: null });
    if ('reason' in record || seat === undefined) return saveUnlessRefused(state, record);
    return refill({ ...state, record }, seat, at(record.players, record.players.length - 1));
  },

  answerJoin(state, { applicant, approve }, { now }) {
    const { record } = state;
    const { key, name } = record.applicants.find(({ id }) => id === applicant) ?? {};
    if (key === undefined || name === undefined) return refuse('noSuchPlayer');
    if (approve) return saveUnlessRefused(state, grant(record, key, name));
    const needsApproval = !record.players.some((player) => player.key === key);
    const ruling = { needsApproval, mayApplyAt: now + ASK_AGAIN_AFTER_MS };
    return save(state, withRuling(deny(record, key), key, ruling));
  },

  /** Once nobody needs approval, those who were waiting only for that come in, if they still can. */
  setApproval(state, { required: approval }) {
    let record: TableRecord = { ...state.record, approval };
    for (const { key, name } of state.record.applicants) {
      if (needsApproval(record, key, name)) continue;
      const granted = grant(record, key, name);
      record = 'reason' in granted ? deny(record, key) : granted;
    }
    return saveWithCleanNames(state, record);
  },

  leave: (state, _command, { player }) => save(state, withoutPlayer(state.record, player)),

  kick(state, _command, { player }) {
    const left = withoutPlayer(state.record, player);
    if (player.bot !== null) return save(state, left);
    const barred = withRuling(left, player.key, { needsApproval: true });
    return save(state, withNotice(barred, player.key, 'kicked'));
  },
} satisfies Partial<Handlers>;

/** When the filter comes on, a name that it would have refused becomes a number. */
export function saveWithCleanNames(state: State, changed: TableRecord): Change {
  let record = changed;
  for (const player of changed.players) {
    if (!isRude({ ...state, record }, player.name)) continue;
    let number = player.look + 1;
    while (playerNamed(record, `#${number}`)) number++;
    const renamed = withName(record, player, `#${number}`);
    if (!('reason' in renamed)) record = renamed;
  }
  return save(state, record);
}

/** Their seat in a match stays, abandoned, and its deadlines play it. */
function withoutPlayer(record: TableRecord, player: Player): TableRecord {
  const { id, key, name, muted, sittingOut, bot } = player;
  const leaver = { id, isBot: bot !== null };
  const seats = (record.match?.seats ?? []).map((seat) =>
    seat.player === id ? { ...seat, player: null, leaver } : seat,
  );
  const players = record.players.filter((each) => each !== player);
  const left = withoutRequests(withMatch({ ...record, players }, { seats }), key);
  if (bot !== null) return left;
  const ruled = withRuling(left, key, { name, muted, sittingOut });
  return withNotice(ruled, player.claimant, 'claimDenied');
}

/** A name is a way to talk, so the host sees a muted device's new one first. */
function needsApproval(record: TableRecord, key: string, name: string): boolean {
  const ruling = rulingOn(record, key);
  const known = record.players.find((player) => player.key === key) ?? ruling;
  return record.approval || ruling.needsApproval || (known.muted && known.name !== name);
}

function apply(state: State, key: string, name: string, now: number): Decision {
  if (now < rulingOn(state.record, key).mayApplyAt) return refuse('turnedAway');
  const record = withoutRequests(state.record, key);
  if (record.applicants.length >= APPLICANTS_A_PLACE * record.places) return refuse('tableFull');
  const id = record.nextPlayerId;
  const applicants = [...record.applicants, { id, name, key }];
  return save(state, { ...record, applicants, nextPlayerId: id + 1 });
}

function grant(record: TableRecord, key: string, name: string): TableRecord | Refused {
  const player = record.players.find((each) => each.key === key);
  return player
    ? withName(record, player, name)
    : admit(record, { name, key, bot: null, via: null });
}

function deny(record: TableRecord, key: string): TableRecord {
  return withNotice(withoutRequests(record, key), key, 'joinDenied');
}

export function admit(
  record: TableRecord,
  newcomer: Pick<Player, 'name' | 'key' | 'bot' | 'via'>,
  wantedLook?: number,
): TableRecord | Refused {
  if (playerNamed(record, newcomer.name)) return refuse('nameTaken');
  if (record.players.length >= record.places) return refuse('tableFull');
  const { muted, sittingOut } = rulingOn(record, newcomer.key);
  const player = {
    ...newcomer,
    id: record.nextPlayerId,
    look: freeLook(record, wantedLook),
    claimant: null,
    movesAt: null,
    host: false,
    vote: null,
    lastWords: null,
    muted,
    sittingOut,
    waitingSince: waitingSinceNow(record),
  };
  const welcomed = withRuling(withoutRequests(record, player.key), player.key, {
    needsApproval: false,
  });
  const players = [...welcomed.players, player];
  return withPointsOf({ ...welcomed, players, nextPlayerId: player.id + 1 }, player);
}

function withName(record: TableRecord, player: Player, name: string): TableRecord | Refused {
  if ((playerNamed(record, name) ?? player) !== player) return refuse('nameTaken');
  const seats = (record.match?.seats ?? []).map((seat) =>
    seat.player === player.id ? { ...seat, name } : seat,
  );
  const renamed = withMatch(withPlayer(record, player.id, { name }), { seats });
  return withRows(withoutRequests(renamed, player.key));
}

export function withHead(record: TableRecord, player: Player, head: number): TableRecord | Refused {
  const { heads, players } = record;
  const clashes = (look: number): boolean =>
    heads[look] === head && needOwnHeads(look, player.look, players.length);
  if (players.some((each) => each !== player && clashes(each.look))) return refuse('headTaken');
  // A look that nobody has yet takes the head that this player gives up.
  const spare = allSeats(heads.length).find(clashes) ?? player.look;
  return { ...record, heads: heads.with(spare, at(heads, player.look)).with(player.look, head) };
}

/** One that no player has, and if possible no abandoned seat either. */
function freeLook({ players, match, places }: TableRecord, wanted?: number): number {
  const free = allSeats(places).filter((look) => !players.some((player) => player.look === look));
  const unseen = free.filter((look) => !match?.seats.some((seat) => seat.look === look));
  return unseen.find((look) => look === wanted) ?? unseen[0] ?? Math.min(...free);
}

function saveUnlessRefused(state: State, record: TableRecord | Refused): Decision {
  return 'reason' in record ? record : save(state, record);
}
