import {
  after,
  at,
  type Context,
  enter,
  type Seat,
  type Step,
  seatsWhere,
  toAll,
  update,
} from '../../../engine/index.ts';
import type { Jiangju, JiangjuState, Player } from '../types.ts';

/** In the draw and the dark an aim is secret, so it makes no event and no public change. */
export function aimInSecret(
  state: JiangjuState,
  seat: Seat,
  gun: number,
  target: Seat,
): Step<Jiangju> {
  const secretAims = at(state.players, seat).secretAims.with(gun, target);
  return { state: { ...state, players: update(state.players, seat, { secretAims }) }, events: [] };
}

export function finishAiming(before: JiangjuState, seat: Seat, context: Context): Step<Jiangju> {
  const state = { ...before, players: update(before.players, seat, { staying: true }) };
  if (!state.players.every(({ staying }) => staying)) return { state, events: [] };
  return closeAiming(state, context);
}

export function closeAiming(state: JiangjuState, context: Context): Step<Jiangju> {
  if (state.phase.name === 'draw') return after(toAll({ type: 'drawn' }), showAims(state, context));
  return { state: enter(state, { name: 'breath', dark: true, count: 3 }, context), events: [] };
}

function showAims(state: JiangjuState, context: Context): Step<Jiangju> {
  const late = seatsWhere(state.players, ({ secretAims }) => secretAims.includes(null));
  const players = state.players.map((player, seat) =>
    revealAims(player, (seat + 1) % state.players.length),
  );
  return { state: enter({ ...state, players }, { name: 'drawn', late }, context), events: [] };
}

/** A gun that was not pointed in secret stays as it was, unless it is given a `fallback`. */
export function revealAims(player: Player, fallback?: Seat): Player {
  return {
    ...player,
    guns: player.guns.map((gun, n) => ({
      ...gun,
      aim: player.secretAims[n] ?? fallback ?? gun.aim,
    })),
    secretAims: player.guns.map(() => null),
    staying: false,
  };
}
