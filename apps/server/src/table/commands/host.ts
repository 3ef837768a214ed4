import { refuse, save, set } from '../change.ts';
import { withMatch, withPlayer } from '../record.ts';
import { isConnected, unfinishedMatch } from '../state.ts';
import type { Handlers } from './handlers.ts';

export const hostHandlers = {
  lock: (state, { locked }) => set(state, { locked }),
  hideCode: (state, { hidden }) => set(state, { codeHidden: hidden }),
  setTheme: (state, { theme }) => set(state, { theme }),

  handOver(state, { keep }, { player }) {
    if (player.bot !== null) return refuse('noSuchPlayer');
    if (keep) return save(state, withPlayer(state.record, player.id, { host: true }));
    if (!isConnected(state, player.key)) return refuse('playerAway');
    const players = state.record.players.map((each) => ({ ...each, host: each.id === player.id }));
    return set(state, { hostKey: null, players });
  },

  takeControl(state, _command, { player }) {
    if (state.host.status !== 'gone') return refuse('hostStillHere');
    return save(state, withPlayer(state.record, player.id, { host: true }));
  },

  pause(state) {
    if (!unfinishedMatch(state)) return refuse('noMatch');
    return save(state, withMatch(state.record, { pausedByHost: true }));
  },

  /** To resume is also to stop waiting: for readers of the lesson, after a restart, for sleeping phones. */
  resume(state) {
    if (!unfinishedMatch(state)) return refuse('noMatch');
    const pacing = { ...state.pacing, heldFor: null, playsOnEmpty: true };
    return save(
      { ...state, pacing },
      withMatch(state.record, { pausedByHost: false, learners: [] }),
    );
  },

  ready(state, _command, { player }) {
    const learners = state.record.match?.learners.filter((id) => id !== player.id);
    return learners ? save(state, withMatch(state.record, { learners })) : refuse('noMatch');
  },
} satisfies Partial<Handlers>;
