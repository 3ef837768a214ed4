import { at, type Seat, type Step, toAll, toSeat, update } from '../../../engine/index.ts';
import type { Gun, Happening, Jiangju, JiangjuState, Move } from '../types.ts';

export function applyMove(
  state: JiangjuState,
  seat: Seat,
  move: Move,
  free: boolean,
): Step<Jiangju> {
  if (move.type === 'power') return applyPower(state, seat, move.target ?? null);
  const { gun } = move;
  const changed = (change: Partial<Gun>): JiangjuState => {
    const guns = update(at(state.players, seat).guns, gun, change);
    return { ...state, players: update(state.players, seat, { guns }) };
  };
  switch (move.type) {
    case 'aim': {
      const { target } = move;
      return announce(changed({ aim: target }), { type: 'aimed', seat, gun, target, free });
    }
    case 'lower':
      return announce(changed({ aim: null }), { type: 'lowered', seat, gun, free });
    case 'cock':
      return announce(changed({ cocked: true }), { type: 'cocked', seat, gun });
  }
}

function applyPower(before: JiangjuState, seat: Seat, target: Seat | null): Step<Jiangju> {
  const { power, guns } = at(before.players, seat);
  if (power === null) throw new Error(`seat ${seat} has no Power to use`);
  const players = update(before.players, seat, {
    powerUsed: true,
    named: target,
    staring: power === 'stare',
    guns: power === 'vest' ? update(guns, 0, { aim: null }) : guns,
  });
  const step = announce({ ...before, players }, { type: 'usedPower', seat, power, target });
  if (power !== 'dossier' || target === null) return step;
  const read = toSeat(seat, { type: 'dossier', seat: target, role: at(players, target).role });
  return { ...step, events: [...step.events, ...read] };
}

export function announce(state: JiangjuState, happening: Happening): Step<Jiangju> {
  return {
    state: { ...state, happenings: [...state.happenings, happening] },
    events: toAll(happening),
  };
}
