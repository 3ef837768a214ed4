import { type Decision, refuse, save } from '../change.ts';
import { type Player, withMatch, withPlayer } from '../record.ts';
import { isConnected, type State, unfinishedMatch } from '../state.ts';

export function handOver(state: State, player: Player, keep: boolean): Decision {
  const { record } = state;
  if (player.bot !== null) return refuse('noSuchPlayer');
  if (keep) return save(state, withPlayer(record, player.id, { host: true }));
  if (!isConnected(state, player.key)) return refuse('playerAway');
  const players = record.players.map((each) => ({ ...each, host: each.id === player.id }));
  return save(state, { ...record, hostKey: null, players });
}

export function takeControl(state: State, player: Player): Decision {
  if (state.host.status !== 'gone') return refuse('hostStillHere');
  return save(state, withPlayer(state.record, player.id, { host: true }));
}

/** To resume is also to stop waiting: for readers of the lesson, after a restart, for sleeping phones. */
export function setPaused(state: State, paused: boolean): Decision {
  if (!unfinishedMatch(state)) return refuse('noMatch');
  if (paused) return save(state, withMatch(state.record, { pausedByHost: true }));
  const pacing = { ...state.pacing, heldFor: null, playsOnEmpty: true };
  return save({ ...state, pacing }, withMatch(state.record, { pausedByHost: false, learners: [] }));
}

export function ready(state: State, player: Player): Decision {
  const { record } = state;
  if (!record.match) return refuse('noMatch');
  const learners = record.match.learners.filter((id) => id !== player.id);
  return save(state, withMatch(record, { learners }));
}
