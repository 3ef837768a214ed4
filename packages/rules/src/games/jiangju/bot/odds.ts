import { at, type Seat, seatsWhere, sum } from '../../../engine/index.ts';
import { trueTeam, wearsVest } from '../queries.ts';
import {
  type JiangjuSecrets,
  type JiangjuView,
  type PlayerView,
  type RoleId,
  roleIds,
  roles,
} from '../types.ts';
import { allegiance, type Rumours, suspicion } from './talk.ts';

/** How much likelier a player is to point a gun at a rival's Identity than at their own team's. */
const RIVAL_AIM_FACTOR = 1.6;
/** About what a point of margin adds to a team's chance of taking the card. */
const CHANCE_A_POINT = 0.08;

/** What a bot can guess of one player's Role. */
interface RoleEstimate {
  /** The chance that they are on my team. */
  readonly friend: number;
  /** The Roles that they may hold. */
  readonly roles: readonly { chance: number; worth: number; friendly: boolean }[];
}

/** My rough chance of the round, if these guns went off now. */
export type Evaluator = (players: readonly PlayerView[]) => number;

export function evaluatorFor(
  view: JiangjuView,
  mine: JiangjuSecrets,
  me: Seat,
  rumours: Rumours,
): Evaluator {
  if (view.settings.mode === 'fast') {
    const suspicions = view.players.map((_, seat) => suspicion(rumours, seat));
    return (players) => fastChance(players, mine, me, suspicions);
  }
  const estimates = view.players.map((_, seat) => estimateRole(view, mine, me, seat, rumours));
  return (players) => 0.5 + CHANCE_A_POINT * margin(players, estimates);
}

/** The chance that a seat is on my team. */
export function friendChance(
  view: JiangjuView,
  mine: JiangjuSecrets,
  me: Seat,
  seat: Seat,
  rumours: Rumours,
): number {
  return estimateRole(view, mine, me, seat, rumours).friend;
}

/** The seats aiming at the victim, listed once for each gun. */
function shootersAt(players: readonly PlayerView[], victim: Seat): Seat[] {
  return players.flatMap(({ guns }, by) => guns.filter(({ aim }) => aim === victim).map(() => by));
}

function dies(players: readonly PlayerView[], seat: Seat): boolean {
  return shootersAt(players, seat).length > Number(wearsVest(at(players, seat)));
}

function fastChance(
  players: readonly PlayerView[],
  { role, dossier }: JiangjuSecrets,
  me: Seat,
  suspicions: readonly number[],
): number {
  const dead = seatsWhere(players, (_, seat) => dies(players, seat));
  const everyoneDies = dead.length === players.length;
  // A Mole who will die still wins if everyone does, so each further death is worth a little.
  if (role === 'mole') return everyoneDies || !dead.includes(me) ? 1 : 0.05 * dead.length;
  if (everyoneDies) return 0;
  const suspects =
    dossier?.role === 'mole'
      ? [dossier.seat]
      : seatsWhere(players, (_, seat) => seat !== me && seat !== dossier?.seat);
  const weigh = (seats: Seat[]): number => sum(seats.map((seat) => at(suspicions, seat)));
  return weigh(suspects.filter((seat) => dead.includes(seat))) / weigh(suspects);
}

function estimateRole(
  view: JiangjuView,
  mine: JiangjuSecrets,
  me: Seat,
  seat: Seat,
  rumours: Rumours,
): RoleEstimate {
  const { identity, guns } = at(view.players, seat);
  const known = [mine.role, mine.dossier?.role];
  const unseen = roleIds.filter((role) => !known.includes(role));
  const unseenSeats = view.players.length - (mine.dossier ? 2 : 1);
  const read = seat === mine.dossier?.seat ? [mine.dossier.role] : unseen;
  const candidates = seat === me ? [mine.role] : read;

  const weigh = (role: RoleId): number => {
    // The Mole is always dealt, and the others only as seats allow.
    const dealt =
      role === 'mole' || !unseen.includes('mole') ? 1 : (unseenSeats - 1) / (unseen.length - 1);
    const team = trueTeam(identity, role);
    const atRivals = guns.filter(
      ({ aim }) => aim !== null && at(view.players, aim).identity !== team,
    );
    const said = allegiance(rumours, seat, team) * (role === 'mole' ? suspicion(rumours, seat) : 1);
    return dealt * said * RIVAL_AIM_FACTOR ** atRivals.length;
  };
  const total = sum(candidates.map(weigh));
  const possible = candidates.map((role) => ({
    chance: weigh(role) / total,
    worth: roles[role].worth,
    friendly: trueTeam(identity, role) === mine.team,
  }));
  return { roles: possible, friend: sum(possible.map((one) => (one.friendly ? one.chance : 0))) };
}

/** My team's expected score less the other's. Each team that shoots a player costs that player's side their worth. */
function margin(players: readonly PlayerView[], estimates: readonly RoleEstimate[]): number {
  const fates = estimates.map((estimate, seat) => {
    const shooters = shootersAt(players, seat).map((by) => at(estimates, by).friend);
    const noFriend = shooters.reduce((chance, friend) => chance * (1 - friend), 1);
    const noRival = shooters.reduce((chance, friend) => chance * friend, 1);
    const teamsShooting = 2 - noFriend - noRival;
    const dead = dies(players, seat);
    return sum(
      estimate.roles.map(
        ({ chance, worth, friendly }) =>
          chance * (friendly ? 1 : -1) * (dead ? -worth * teamsShooting : 1 + worth),
      ),
    );
  });
  return sum(fates);
}
