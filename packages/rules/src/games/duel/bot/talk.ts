import type { Talker } from '../../../engine/bot.ts';
import type { Rumour } from '../../../engine/bot-beliefs.ts';
import { at, type Seat } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import type { DuelLine } from '../hooks.ts';
import type { DuelGame } from '../index.ts';
import { fires } from '../queries.ts';
import { seatsOf } from '../tournament/bracket.ts';
import { duelIn, openTie } from '../tournament/views.ts';
import type { DuelView, Move } from '../types.ts';

const promises: Partial<Record<DuelLine, Move>> = {
  willBlast: 'blast',
  willGuard: 'guard',
  willCharge: 'charge',
};

/** A seat's own duel, whichever the format. */
function ownDuel(
  view: DuelGame['publicView'],
  seat: Seat,
): { duel: DuelView; side: number; rival: Seat } | null {
  if (!('ties' in view)) return { duel: view, side: seat, rival: 1 - seat };
  const tie = openTie(view, seat);
  const duel = tie && duelIn(view, tie);
  if (!duel) return null;
  const side = tie.seats.indexOf(seat);
  return { duel, side, rival: at(seatsOf(tie), 1 - side) };
}

export interface Promised {
  readonly move: Move;
  readonly belief: number;
}

/** The move that my rival has last promised for this round. */
export function promiseTo(
  me: Seat,
  view: DuelGame['publicView'],
  rumours: readonly Rumour<DuelLine>[],
): Promised | null {
  const rival = ownDuel(view, me)?.rival;
  const rumour = rumours.findLast(({ seat, line }) => seat === rival && promises[line]);
  const move = rumour && promises[rumour.line];
  return move ? { move, belief: rumour.belief } : null;
}

export const talker: Talker<DuelGame, DuelLine> = {
  chattiness: 0.2,

  // What is said during a reveal is about the next round.
  occasion: (view) =>
    `${'ties' in view ? view.stage : 0} ${view.round + Number(view.phase === 'reveal')}`,

  isTrue({ seat, line }, view) {
    const own = ownDuel(view, seat);
    const promised = promises[line];
    if (!promised || view.phase !== 'reveal' || !own?.duel.plays) return null;
    const { move } = at(own.duel.plays, own.side);
    return promised === (fires(move) ? 'blast' : move);
  },

  speak({ view, seat, temperament }, random) {
    const own = ownDuel(view, seat);
    if (!own) return null;
    const { duel, side } = own;
    if (duel.phase === 'reveal') {
      // A coward dares not gloat, and a hothead is a bad loser.
      if (duel.plays?.[side]?.hit) return temperament === 'coward' ? null : { line: 'readYou' };
      if (!duel.plays?.[1 - side]?.hit) return null;
      return { line: temperament === 'hothead' ? 'dareYou' : 'niceShot' };
    }
    if (duel.duellists.every(({ energy }) => energy === 0)) return null;
    // Chosen independently of its move, so that it is true only by chance and gives nothing away.
    const armed = at(duel.duellists, side).energy > 0;
    const threat = armed ? 'willBlast' : 'dareYou';
    const repertoire: Record<Temperament | 'none', DuelLine[]> = {
      none: [threat, 'willGuard', 'willCharge'],
      hothead: [threat, threat, 'dareYou'],
      coward: ['willGuard'],
      // It invites a shot that it may not be open to.
      schemer: ['willCharge', 'willCharge', 'readYou'],
    };
    return { line: random.pick(repertoire[temperament ?? 'none']) };
  },
};
