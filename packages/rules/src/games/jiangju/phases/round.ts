import {
  at,
  type Context,
  enter,
  releaseCrowd,
  type Seat,
  type Step,
  seatsWhere,
  toAll,
} from '../../../engine/index.ts';
import { rolesDealer } from '../deals.ts';
import { wearsVest } from '../queries.ts';
import { roundsOf } from '../settings.ts';
import type { Jiangju, JiangjuState, Player, Shot } from '../types.ts';
import { revealAims } from './aiming.ts';
import { awardCard, fastResult, scoreLines, storyEnding, totalsOf } from './scoring.ts';

export function dealRound(state: JiangjuState, seats: number, context: Context): JiangjuState {
  const deal = context.deal(rolesDealer(seats, state.settings));
  const players = deal.identities.map((identity, seat): Player => {
    const power = deal.powers?.[seat] ?? null;
    const secretAims = power === 'twoGuns' ? [null, null] : [null];
    return {
      identity,
      role: at(deal.roles, seat),
      power,
      powerUsed: false,
      named: null,
      staring: false,
      guns: secretAims.map((aim) => ({ aim, cocked: false })),
      secretAims,
      track: 0,
      staying: false,
      alive: true,
      haunting: null,
      cards: state.players[seat]?.cards ?? [],
    };
  });
  return { ...releaseCrowd(state), round: state.round + 1, players, happenings: [], shots: null };
}

export function bang(state: JiangjuState, context: Context): Step<Jiangju> {
  const aimed = state.players.map((player) => revealAims(player));
  const shots = aimed.flatMap(({ guns }, by) =>
    guns.flatMap(({ aim }, gun): Shot[] => (aim === null ? [] : [{ by, gun, at: aim }])),
  );
  const hitsOn = (seat: Seat): number => shots.filter((shot) => shot.at === seat).length;
  const players = aimed.map((player, seat) => ({
    ...player,
    staring: false,
    alive: hitsOn(seat) < (wearsVest(player) ? 2 : 1),
  }));
  const saved = seatsWhere(players, ({ alive }, seat) => alive && hitsOn(seat) > 0);
  const killed = seatsWhere(players, ({ alive }) => !alive);
  return {
    state: enter(
      { ...releaseCrowd(state, killed), players, shots },
      { name: 'bang', saved },
      context,
    ),
    events: toAll({ type: 'bang', shots, killed }),
  };
}

export function afterRoles(state: JiangjuState, context: Context): Step<Jiangju> {
  if (state.settings.mode !== 'fast') return scoreNextLine(state, 0, context);
  const { ending, winners } = fastResult(state.players);
  return {
    state: enter(giveCard(state, winners), { name: 'ending', ending }, context),
    events: [],
  };
}

/** When every line has been shown, the card is awarded. Quick scoring shows them all with it. */
export function scoreNextLine(state: JiangjuState, shown: number, context: Context): Step<Jiangju> {
  const { quickScoring } = state.settings;
  const all = scoreLines(state.players, state.shots ?? [], state.crowdHaunts);
  const lines = quickScoring ? all : all.slice(0, shown + 1);
  const totals = totalsOf(lines);
  const line = lines[shown];
  if (line && !quickScoring) {
    return {
      state: enter(state, { name: 'score', lines, totals }, context),
      events: toAll({ type: 'scored', line }),
    };
  }
  const award = awardCard(state.players, totals);
  const awarded = { ...giveCard(state, award.winners), takers: [...state.takers, award.taker] };
  return {
    state: enter(awarded, { name: 'doves', lines, award }, context),
    events: toAll({ type: 'awarded', award }),
  };
}

function giveCard(state: JiangjuState, winners: readonly Seat[]): JiangjuState {
  const players = state.players.map((player, seat) =>
    winners.includes(seat) ? { ...player, cards: [...player.cards, state.round] } : player,
  );
  return { ...state, players };
}

export function nextRound(state: JiangjuState, context: Context): Step<Jiangju> {
  if (state.round === roundsOf(state.settings)) {
    const ending = storyEnding(state.takers);
    return { state: enter(state, { name: 'ending', ending }, context), events: [] };
  }
  const dealt = dealRound(state, state.players.length, context);
  return { state: enter(dealt, { name: 'look' }, context), events: [] };
}
