import { at } from '@standoff/rules';
import type { Duel, DuelLine, Move } from '@standoff/rules/duel';
import { t as replay } from '../../locales/replay.ts';
import type { Hindsight } from '../hindsight.ts';
import { t } from './t.ts';

const promises: Partial<Record<DuelLine, readonly Move[]>> = {
  willBlast: ['blast', 'overcharge'],
  willGuard: ['guard'],
  willCharge: ['charge'],
};

export const hindsight: Hindsight<Duel> = {
  secrets: ({ mine: { move } }) =>
    move ? [replay('secrets.move', { move: t(`moves.${move}`) })] : [],
  // The street has no place for a move before it is made.
  faceUp: (view) => view,

  isLie({ line, view: then }, { view, seat }) {
    const promised = promises[line as DuelLine];
    if (!promised) return false;
    // What is said over one round's smoke is about the next round.
    if (view.phase !== 'reveal' || (then.phase === 'reveal' && then.round === view.round))
      return null;
    const play = view.plays && at(view.plays, seat);
    return play ? !play.late && !promised.includes(play.move) : false;
  },
};
