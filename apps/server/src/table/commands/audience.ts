// What an audience's decisions do to its table. Each stands for the whole crowd, so they are few.
import { type Face, MAX_NAME_GRAPHEMES } from '@standoff/protocol';
import { at, cleanText, type Seat } from '@standoff/rules';
import { type AudienceInput, type Context, type Decision, refuse, save, set } from '../change.ts';
import { hasRoomForTalk } from '../match/bots.ts';
import { append } from '../match/live-match.ts';
import { emptyRow, withRows } from '../match/tally.ts';
import { playerNamed } from '../names.ts';
import { type TableRecord, withPlayer } from '../record.ts';
import { matchTime, playerWithKey, runningMatch, type State } from '../state.ts';
import { nextInMatch } from '../timing/fair-order.ts';
import { withLeadingGame } from './lobby.ts';
import { admit, withHead } from './seats.ts';

const NEW_AUDIENCE = { evening: 0, ballot: 0, game: null, lastWords: null };
/** Earlier than any player has been waiting. */
const FRONT_OF_THE_LINE = -1;

export function decideForAudience(state: State, input: AudienceInput, context: Context): Decision {
  const { record } = state;
  const { audience } = record;
  switch (input.type) {
    case 'setAudience': {
      const { watchCode, isOpen } = input;
      return set(state, { audience: { ...(audience ?? NEW_AUDIENCE), watchCode, isOpen } });
    }
    case 'crowdVote': {
      const { ballot, evening, game, lastWords } = input;
      if (ballot !== audience?.ballot || evening !== audience.evening) return refuse('stale');
      const voted = { ...record, audience: { ...audience, game, lastWords } };
      // A match on show belongs to the game that is chosen, so the vote waits for the lobby.
      return save(state, state.live ? voted : withLeadingGame({ ...state, record: voted }));
    }
    case 'crowdHaunt':
      return haunt(state, input.target, context);
    case 'seatViewer':
      return seatViewer(state, input);
    case 'carryPoints':
      if (input.evening !== audience?.evening) return refuse('stale');
      return carryPoints(state, input.key, input.points);
  }
}

function haunt(state: State, target: Seat, { now, limits, heldTaps }: Context): Decision {
  const live = runningMatch(state);
  if (!live) return refuse('paused');
  if (!hasRoomForTalk(live, limits)) return refuse('matchTooLong');
  const time = matchTime(state, now);
  // It must not overtake a tap or a deadline that is waiting for slower phones.
  if (nextInMatch(state, live, heldTaps, limits).at <= time) return refuse('stale');
  return append(state, live, { type: 'crowd', target, at: time });
}

/** The host has chosen them, so neither a lock nor approval stands in their way. */
function seatViewer(
  state: State,
  { key, name, look, head }: { key: string; name: string } & Face,
): Decision {
  if (playerWithKey(state.record, key)) return refuse('alreadySeated');
  const newcomer = { name: freeName(state.record, name), key, bot: null, via: null };
  const admitted = admit(state.record, newcomer, look);
  if ('reason' in admitted) return admitted;
  const player = at(admitted.players, admitted.players.length - 1);
  const headed = withHead(admitted, player, head);
  const first = { waitingSince: FRONT_OF_THE_LINE, sittingOut: false };
  return save(state, withPlayer('reason' in headed ? admitted : headed, player.id, first));
}

/** Viewers may share a name, but players may not. */
function freeName(record: TableRecord, wanted: string): string {
  const stem = cleanText(wanted, MAX_NAME_GRAPHEMES - ' 64'.length);
  let name = wanted;
  for (let number = 2; playerNamed(record, name); number++) name = `${stem} ${number}`;
  return name;
}

/** Only what has not been carried already is added, so asking twice does no harm. */
function carryPoints(state: State, key: string, points: number): Decision {
  const { record } = state;
  const player = playerWithKey(record, key);
  if (!player) return refuse('noSuchPlayer');
  const { carried } = record.evening;
  const row = { ...emptyRow(player), foresight: points - (carried[key] ?? 0) };
  const evening = { ...record.evening, carried: { ...carried, [key]: points } };
  return save(state, withRows({ ...record, evening }, [row]));
}
