// A seat that moves takes its secrets with it. So a connected owner has a say, and everyone is told.
import { OBJECT_WITHIN_MS } from '@standoff/protocol';
import { type Change, type Decision, refuse, save } from '../change.ts';
import { cleanName, playerNamed } from '../names.ts';
import { type Player, withMatch, withPlayer } from '../record.ts';
import {
  ASK_AGAIN_AFTER_MS,
  rulingOn,
  withNotice,
  withoutRequests,
  withRuling,
} from '../rulings.ts';
import {
  isConnected,
  isPresent,
  playerIn,
  type Role,
  type State,
  seatOf,
  unfinishedMatch,
} from '../state.ts';
import type { Handlers } from './handlers.ts';

export const claimHandlers = {
  claim(state, command, { sender, from, now }) {
    const { record } = state;
    const { key } = sender;
    if (key === null) return refuse('badMessage', 'seatToken');
    if (sender.player) return refuse('alreadySeated');
    const name = cleanName(command.name);
    if (name === null) return refuse('blankName');
    const player = playerNamed(record, name);
    if (!player || player.bot !== null) return refuse('noSuchPlayer');
    const { mayClaimAt, mayApplyAt } = rulingOn(record, key);
    if (now < Math.max(mayClaimAt, mayApplyAt)) return refuse('turnedAway');
    // Or the host might approve one device and seat another.
    const rival = player.claimant === key ? null : player.claimant;
    if (rival !== null && isConnected(state, rival)) return refuse('playerBusy');
    const cleared = withNotice(withoutRequests(record, key), rival, 'claimDenied');
    const claimed = withPlayer(cleared, player.id, { claimant: key, movesAt: null });
    const { via } = from.keys;
    const needsNoAnswer =
      isCutOff(state, player, via) && !record.approval && !rulingOn(record, key).needsApproval;
    return needsNoAnswer
      ? moveSeat({ ...state, record: claimed }, player.id, via)
      : save(state, claimed);
  },

  answerClaim(state, { approve }, { sender, player: owner, now }) {
    const { claimant } = owner;
    if (!mayAnswerClaim(state, sender, owner)) return refuse('hostOnly');
    if (claimant === null) return refuse('noClaim');
    if (!approve) {
      const denied = withNotice(withoutRequests(state.record, claimant), claimant, 'claimDenied');
      return save(state, withRuling(denied, claimant, { mayClaimAt: now + ASK_AGAIN_AFTER_MS }));
    }
    const ownerMayObject = sender.player !== owner && isConnected(state, owner.key);
    if (!ownerMayObject) return moveSeat(state, owner.id);
    return owner.movesAt === null ? approveClaim(state, owner.id, now) : save(state, state.record);
  },

  refill: (state, { seat }, { player }) => refill(state, seat, player),
} satisfies Partial<Handlers>;

/** Whether this player came by an address that the tunnel has since given up for `via`. */
function isCutOff(state: State, player: Player, via: string | null): boolean {
  return (
    via !== null && player.via !== null && player.via !== via && !isConnected(state, player.key)
  );
}

/** The seat's owner and the host may. So may any player, if it is the host who cannot be reached. */
export function mayAnswerClaim(state: State, sender: Role, owner: Player): boolean {
  if (sender.host || sender.player === owner) return true;
  return sender.player !== undefined && state.host.status !== 'here';
}

export function approveClaim(state: State, id: number, now: number): Change {
  return save(state, withPlayer(state.record, id, { movesAt: now + OBJECT_WITHIN_MS }));
}

/** The old token stops working. A mute on either device holds for both. */
export function moveSeat(state: State, id: number, via: string | null = null): Decision {
  const { record } = state;
  const owner = record.players.find((player) => player.id === id);
  if (!owner?.claimant) return refuse('noClaim');
  const { key, name, claimant } = owner;
  const muted = owner.muted || rulingOn(record, claimant).muted;
  const cleared = withoutRequests(withoutRequests(record, claimant), key);
  const moved = withPlayer(cleared, id, { key: claimant, muted, via });
  const told = withNotice(withRuling(moved, key, { name, muted: owner.muted }), key, 'seatMoved');
  return { ...save(state, told), news: { seatMoved: { name } } };
}

/** Gives a seat in the match to someone who is watching it. */
export function refill(state: State, seat: number, player: Player): Decision {
  const { record } = state;
  if (!record.match || !unfinishedMatch(state)) return refuse('noMatch');
  const held = record.match.seats[seat];
  // Whoever makes up a short heat cannot go on from it.
  if (!held || held.bot) return refuse('badMessage', 'seat');
  // Or a host could pass through each seat in turn, and read every secret.
  const holder = playerIn(record, seat);
  if (holder && isConnected(state, holder.key)) return refuse('playerBusy');
  if (seatOf(record, player) !== null) return refuse('playerBusy');
  if (!isPresent(state, player)) return refuse('playerAway');
  const { id, name, look } = player;
  const seats = record.match.seats.with(seat, { player: id, name, look });
  const seatMoved = { name: held.name, to: name };
  return { ...save(state, withMatch(record, { seats })), news: { seatMoved } };
}
