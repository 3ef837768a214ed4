import type { MatchView, StoryView } from '@standoff/protocol';
import type { ShownHeat } from '@standoff/protocol/heats';
import {
  allSeats,
  at,
  currentHeats,
  type HeatsSummary,
  type InHeats,
  isHeatsView,
  type Seat,
} from '@standoff/rules';
import type { DeviceView } from '../../connection/inbox.ts';

/** A match in heats, as one device follows it. */
export interface Heats extends HeatsSummary {
  /** The heat that is on show. */
  readonly shown: number;
  /** A big screen has every heat of the round. Any other device has only the one on show. */
  readonly views: readonly ShownHeat[];
  /** Several heats are being played at this moment. */
  readonly areMany: boolean;
}

/** What is on show: the match, or one of its heats made to look like a match of its own. */
export interface Focus {
  readonly match: MatchView;
  /** The table's number for each of its seats. */
  readonly seats: readonly Seat[];
  /** The table's turn when its own turn began. */
  readonly turn: number;
  readonly mine: object | null;
  readonly story: StoryView | null;
  readonly heats: Heats | null;
}

export function focusOf(whole: MatchView, device: DeviceView): Focus {
  const { table, story, heats: views } = device;
  const summary = whole.view;
  if (!isHeatsView(summary)) {
    const seats = allSeats(whole.seats.length);
    return { match: whole, seats, turn: table.turn, mine: device.mine, story, heats: null };
  }
  const { heat, view, turn } = at(views, 0);
  const { seats } = at(summary.heats, heat);
  const secrets = device.mine as InHeats['privateView'] | null;
  const match = {
    ...whole,
    seats: seats.map((seat) => at(whole.seats, seat)),
    view,
    countdown: turn.countdown,
    winners: whole.winners?.map((seat) => seats.indexOf(seat)) ?? null,
  };
  const areMany = summary.phase.name === 'play' && currentHeats(summary).length > 1;
  return {
    match,
    seats,
    turn: turn.turn,
    mine: secrets?.heat === heat ? secrets.mine : null,
    story: turn,
    heats: { ...summary, shown: heat, views, areMany },
  };
}

/** Between two rounds of heats, who will play in the next. */
export function drawOf({ heats }: Pick<Focus, 'heats'>): readonly (readonly Seat[])[] | null {
  return heats?.phase.name === 'draw' ? heats.phase.lineups : null;
}
