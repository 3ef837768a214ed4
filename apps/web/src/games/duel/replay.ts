import { at, type Seat } from '@standoff/rules';
import { type DuelGame, type DuelLine, type Move, openTie, type Play } from '@standoff/rules/duel';
import { t as replay } from '../../locales/replay.ts';
import type { ReplayNotes } from '../replay.ts';
import { t } from './t.ts';

const promises: Partial<Record<DuelLine, readonly Move[]>> = {
  willBlast: ['blast', 'overcharge'],
  willGuard: ['guard'],
  willCharge: ['charge'],
};

export const notes: ReplayNotes<DuelGame> = {
  secrets: ({ mine: { move } }) =>
    move ? [replay('secrets.move', { move: t(`moves.${move}`) })] : [],
  // The street has no place for a move before it is made.
  faceUp: (view) => view,

  isLie({ line, view: then }, { view, seat }) {
    const promised = promises[line as DuelLine];
    if (!promised) return false;
    // What is said over one round's smoke is about the next round.
    const isSameReveal = then.phase === 'reveal' && then.round === view.round;
    if (view.phase !== 'reveal' || isSameReveal) return null;
    const play = playOf(view, seat);
    return play !== null && !play.late && !promised.includes(play.move);
  },
};

/** Null for a seat that has no duel in this round of a tournament. */
function playOf(view: DuelGame['publicView'], seat: Seat): Play | null {
  if (!('ties' in view)) return view.plays && at(view.plays, seat);
  const tie = openTie(view, seat);
  return tie?.duel?.plays?.[tie.seats.indexOf(seat)] ?? null;
}
