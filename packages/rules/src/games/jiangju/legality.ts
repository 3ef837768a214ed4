import { at, type CommonRefusal, type Seat } from '../../engine/index.ts';
import { isInPlay, isStaredDown, raisedGuns } from './queries.ts';
import {
  FULL_TENSION,
  type JiangjuRefusal,
  type JiangjuView,
  type Move,
  type PlayerAction,
} from './types.ts';

type Reason = JiangjuRefusal | CommonRefusal | null;

/** Why a seat may not do this now, or null if it may. */
export function whyRefused(view: JiangjuView, seat: Seat, action: PlayerAction): Reason {
  const { phase } = view;
  const me = at(view.players, seat);
  if (action.type === 'haunt') return whyHauntRefused(view, seat, action.target);
  switch (phase.name) {
    case 'flashback':
      if (action.type !== 'stay') return 'notNow';
      return phase.seat === seat ? null : 'notYourTurn';
    case 'draw':
    case 'dark':
      if (action.type !== 'aim' && action.type !== 'stay') return 'notNow';
      if (me.staying) return 'alreadyStayed';
      if (action.type === 'stay') return null;
      if (!me.guns[action.gun]) return 'noSuchGun';
      return view.players[action.target] ? null : 'targetAbsent';
    case 'standoff':
      if (action.type === 'stay') {
        if (!isInPlay(me)) return 'notInPlay';
        return me.staying ? 'alreadyStayed' : null;
      }
      if (me.track >= FULL_TENSION) return 'trackFull';
      return (
        whyMoveRefused(view, seat, action) ?? (phase.cooldown?.seat === seat ? 'movedLast' : null)
      );
    case 'answers':
      if (action.type !== 'aim' && action.type !== 'stay') return 'awaitingAnswers';
      if (!phase.waitingFor.includes(seat)) {
        return isStaredDown(view.players, seat) ? 'staredDown' : 'noAnswerDue';
      }
      return action.type === 'stay' ? null : whyMoveRefused(view, seat, action);
    case 'lastGun':
      if (action.type !== 'lower' && action.type !== 'stay') return 'notNow';
      if (phase.seat !== seat) return 'notYourTurn';
      return action.type === 'stay' ? null : whyMoveRefused(view, seat, action);
    default:
      return 'notNow';
  }
}

function whyHauntRefused({ phase, players }: JiangjuView, seat: Seat, target: Seat): Reason {
  if (phase.name !== 'haunting') return 'notNow';
  if (at(players, seat).alive) return 'notGhost';
  return players[target]?.alive ? null : 'notLiving';
}

function whyMoveRefused(view: JiangjuView, seat: Seat, move: Move): Reason {
  if (move.type === 'power') return whyPowerRefused(view, seat, move.target);
  const gun = at(view.players, seat).guns[move.gun];
  if (!gun) return 'noSuchGun';
  if (gun.aim === null) return 'gunLowered';
  switch (move.type) {
    case 'aim':
      if (isStaredDown(view.players, seat)) return 'staredDown';
      if (!view.players[move.target]) return 'targetAbsent';
      return move.target === gun.aim ? 'sameTarget' : null;
    case 'cock':
      return gun.cocked ? 'alreadyCocked' : null;
    case 'lower':
      return null;
  }
}

function whyPowerRefused(view: JiangjuView, seat: Seat, target: Seat | undefined): Reason {
  const me = at(view.players, seat);
  if (me.powerUsed) return 'powerUsed';
  switch (me.power) {
    case null:
      return 'noPower';
    case 'twoGuns':
      return 'powerAlwaysOn';
    case 'vest':
      if (target !== undefined) return 'namesNobody';
      return raisedGuns(me) > 0 ? null : 'gunLowered';
    case 'stare':
    case 'dossier':
      if (target === undefined || target === seat) return 'nameAnother';
      return view.players[target] ? null : 'targetAbsent';
  }
}
