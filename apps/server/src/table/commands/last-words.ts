import { refuse, save, set } from '../change.ts';
import { cleanLastWords } from '../names.ts';
import { withPlayer } from '../record.ts';
import { filtered } from '../word-filter.ts';
import type { Handlers } from './handlers.ts';

export const lastWordsHandlers = {
  setLastWords(state, { text }, { player }) {
    const words = cleanLastWords(text);
    if (words !== null && player.muted) return refuse('muted');
    if (words !== null && state.record.talk !== 'all') return refuse('talkOff');
    return save(
      state,
      withPlayer(state.record, player.id, { lastWords: words && filtered(state, words) }),
    );
  },

  voteLastWords(state, { id }, { player }) {
    const { evening } = state.record;
    const chosen = evening.spoken.find((words) => words.id === id);
    if (!chosen) return refuse('badMessage', 'id');
    if (chosen.player === player.id) return refuse('ownWords');
    const spoken = evening.spoken.map((words) => {
      const others = words.voters.filter((voter) => voter !== player.id);
      return { ...words, voters: words === chosen ? [...others, player.id] : others };
    });
    return set(state, { evening: { ...evening, spoken } });
  },
} satisfies Partial<Handlers>;
