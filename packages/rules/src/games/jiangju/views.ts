import { allSeats, at, crowdView, type Seat } from '../../engine/index.ts';
import { whyRefused } from './legality.ts';
import { trueTeam } from './queries.ts';
import type {
  JiangjuAction,
  JiangjuSecrets,
  JiangjuState,
  JiangjuView,
  Player,
  PlayerAction,
  PlayerView,
} from './types.ts';

function rolesAreShown({ shots, phase }: JiangjuState): boolean {
  return shots !== null && phase.name !== 'bang' && phase.name !== 'haunting';
}

export function publicView(state: JiangjuState): JiangjuView {
  return {
    settings: state.settings,
    phase: state.phase,
    round: state.round,
    players: state.players.map((player) => playerView(player, rolesAreShown(state))),
    happenings: state.happenings,
    shots: state.shots,
    takers: state.takers,
    scene: state.scenes[state.round - 1] ?? null,
    ...crowdView(state),
  };
}

function playerView(player: Player, roleIsShown: boolean): PlayerView {
  return {
    identity: player.identity,
    power: player.power,
    powerUsed: player.powerUsed,
    named: player.named,
    staring: player.staring,
    guns: player.guns,
    track: player.track,
    staying: player.staying,
    alive: player.alive,
    haunting: player.haunting,
    cards: player.cards,
    role: roleIsShown ? player.role : null,
  };
}

export function privateView({ players }: JiangjuState, seat: Seat): JiangjuSecrets {
  const { identity, role, secretAims, power, named } = at(players, seat);
  const hasRead = power === 'dossier' && named !== null;
  return {
    role,
    team: trueTeam(identity, role),
    aims: secretAims,
    dossier: hasRead ? { seat: named, role: at(players, named).role } : null,
  };
}

export function choices(view: JiangjuView, _mine: JiangjuSecrets, seat: Seat): JiangjuAction[] {
  const targets = allSeats(view.players.length);
  const candidates: PlayerAction[] = [
    ...([0, 1] as const).flatMap((gun): PlayerAction[] => [
      ...targets.map((target) => ({ type: 'aim', target, gun }) as const),
      { type: 'lower', gun },
      { type: 'cock', gun },
    ]),
    { type: 'power' },
    ...targets.map((target) => ({ type: 'power', target }) as const),
    ...targets.map((target) => ({ type: 'haunt', target }) as const),
    { type: 'stay' },
  ];
  return candidates.filter((action) => whyRefused(view, seat, action) === null);
}

export function calls({ phase }: JiangjuView): JiangjuAction[] {
  return phase.name === 'standoff' ? [{ type: 'press' }] : [];
}
