import { allSeats, at, crowdView, type Seat } from '../../engine/index.ts';
import { whyRefused } from './legality.ts';
import { isAlive } from './queries.ts';
import {
  DIPLOMATS,
  type DiplomatsAction,
  type DiplomatsSecrets,
  type DiplomatsState,
  type DiplomatsView,
} from './types.ts';

const everyAction: readonly DiplomatsAction[] = [
  { type: 'offer', on: true },
  { type: 'offer', on: false },
  { type: 'grab' },
  ...allSeats(DIPLOMATS).map((target) => ({ type: 'counter', target }) as const),
  ...allSeats(DIPLOMATS).map((target) => ({ type: 'shoot', target }) as const),
  { type: 'drop' },
  ...allSeats(DIPLOMATS).map((target) => ({ type: 'haunt', target }) as const),
];

export function publicView(state: DiplomatsState): DiplomatsView {
  return {
    settings: state.settings,
    phase: state.phase,
    round: state.round,
    diplomats: state.diplomats.map(
      ({ nation, turned, offering, restsUntil, restsAfter, roundsWon, haunts }, seat) => ({
        nation: turned ? nation : null,
        alive: isAlive(state.kills, seat),
        offering,
        restsUntil,
        restsAfter,
        roundsWon,
        haunts,
      }),
    ),
    guns: state.guns,
    kills: state.kills,
    ...crowdView(state),
  };
}

export function privateView(state: DiplomatsState, seat: Seat): DiplomatsSecrets {
  return { nation: at(state.diplomats, seat).nation };
}

export function choices(
  view: DiplomatsView,
  _mine: DiplomatsSecrets,
  seat: Seat,
): DiplomatsAction[] {
  return everyAction.filter((action) => whyRefused(view, seat, action) === null);
}
