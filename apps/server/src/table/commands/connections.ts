import type { Limits } from '../../limits.ts';
import { type Change, type Decision, refuse, update } from '../change.ts';
import type { Connection } from '../connection.ts';
import { restartedPacing } from '../match/pacing.ts';
import { isMember, matchTime, roleOf, runningMatch, type State } from '../state.ts';
import type { Keys } from '../tokens.ts';
import type { Handlers } from './handlers.ts';

/** Kept beyond the limit on spectators, for devices that may be about to sit or to claim a seat. */
const NEWCOMERS_A_PLACE = 4;

/** However many are watching, a player or a host gets in. */
export function hasRoomFor({ record, clients }: State, keys: Keys, limits: Limits): boolean {
  if (isMember(roleOf(record, keys))) return true;
  const watchers = clients.filter(({ connection }) => !isMember(roleOf(record, connection.keys)));
  const isNewcomer = keys.seat !== null && !keys.watching;
  return watchers.length < limits.spectators + (isNewcomer ? NEWCOMERS_A_PLACE * record.places : 0);
}

/** The newest connection to a seat is the likeliest to be alive, so the oldest makes way. */
export function connect(state: State, connection: Connection, limits: Limits): Decision {
  if (!hasRoomFor(state, connection.keys, limits)) return refuse('tableFull');
  const arrivals = state.arrivals + 1;
  const all = [
    ...state.clients,
    { id: arrivals, connection, isAudible: false, isVisible: false, reactions: 0 },
  ];
  const { player } = roleOf(state.record, connection.keys);
  const sharers = all.filter((client) => {
    const role = roleOf(state.record, client.connection.keys);
    return isMember(role) && role.player === player;
  });
  const surplus = sharers.slice(0, -limits.connectionsPerSeat);
  const clients = all.filter((client) => !surplus.includes(client));
  const hangUp = surplus.map((client) => client.connection);
  return { ...update(state, { clients, arrivals }), hangUp };
}

export function disconnect(state: State, gone: Connection): Change {
  return update(state, { clients: state.clients.filter(({ connection }) => connection !== gone) });
}

export const setAudible: Handlers['setAudible'] = (state, { audible }, { from }) =>
  noteBigScreen(state, from, { isAudible: audible });

export const setVisible: Handlers['setVisible'] = (state, { visible }, { from }) =>
  noteBigScreen(state, from, { isVisible: visible });

export const follow: Handlers['follow'] = (state, { heat }, { from }) => {
  if (!state.live?.heats?.all[heat]) return refuse('badMessage', 'heat');
  const clients = state.clients.map((client) =>
    client.connection === from ? { ...client, following: heat } : client,
  );
  return { ...update(state, { clients }), sameLobby: true };
};

/** A big screen is a connection with no seat's token. What any other says of itself is ignored. */
function noteBigScreen(
  state: State,
  from: Connection,
  facts: { isAudible: boolean } | { isVisible: boolean },
): Decision {
  const clients = state.clients.map((client) =>
    client.connection === from && from.keys.seat === null ? { ...client, ...facts } : client,
  );
  return update(state, { clients });
}

/**
 * After the machine has slept, a match goes back to the moment when it dozed off and waits as after
 * a restart. Its sockets may only look open, so everyone is made to join again.
 */
export function wakeFromSleep(state: State, sleptAt: number): Change {
  const live = runningMatch(state);
  if (!live) return update(state, {});
  const pacing = restartedPacing(Math.max(live.match.now, matchTime(state, sleptAt)));
  const hangUp = state.clients.map(({ connection }) => connection);
  return { ...update(state, { pacing, clients: [] }), hangUp };
}
