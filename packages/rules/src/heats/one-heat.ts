// One heat, seen as an ordinary match of its game. Bots, the narrator and replays need no more.
import {
  at,
  type Entry,
  type Frame,
  type Match,
  type Progress,
  type Remark,
  type Seat,
  seedFrom,
} from '../engine/index.ts';
import type { HeatsGame } from './in-heats.ts';
import { planHeats } from './plan.ts';
import { tempoIn } from './queries.ts';
import { type InHeats, isHeatEvent } from './types.ts';

export interface HeatsMatch extends Match<InHeats> {
  readonly game: HeatsGame;
}

export function isInHeats(match: Match): match is HeatsMatch {
  return match.header.heats !== undefined;
}

/** Only for looking at: its chance is drawn by the whole match. `known` is an earlier answer. */
export function heatMatch(match: HeatsMatch, index: number, known?: Match): Match {
  const { format } = match.game;
  const { heats, settings } = match.state;
  const { seats, state, round, isHurried } = at(heats, index);
  const plan = planHeats(format.game, settings, format);
  const tempo = tempoIn(match.tempo, plan.rounds[round] === 1, isHurried);
  const header = known?.header ?? {
    seats: seats.length,
    settings: plan.settingsFor(seats.length),
    seed: seedFrom(`heat ${index} of ${match.header.seed}`),
    tempo,
  };
  return { ...match, game: format.game, header, state, tempo };
}

/** A step of the whole match, with only what happened in one heat. */
export function heatStep({ match, events }: Progress, index: number, known?: Match): Progress {
  const { seats } = at((match as HeatsMatch).state.heats, index);
  return {
    match: heatMatch(match as HeatsMatch, index, known),
    events: events.flatMap(({ to, event }) =>
      isHeatEvent(event) && event.heat === index
        ? { to: to === 'all' ? to : seats.indexOf(to), event: event.event }
        : [],
    ),
  };
}

/** A move or a remark in a heat's own seats. Null if it came from, or was said to, another heat. */
export function entryIn(seats: readonly Seat[], entry: Entry): Entry | null {
  if (entry.type === 'say') return remarkIn(seats, entry);
  if (entry.type !== 'act' || entry.actor === 'narrator') return entry;
  return seats.includes(entry.actor) ? { ...entry, actor: seats.indexOf(entry.actor) } : null;
}

/** The other way: a heat's move or remark, in the seats of the whole match. */
export function entryFrom(seats: readonly Seat[], entry: Entry): Entry {
  if (entry.type === 'say') return renumbered(entry, (own) => at(seats, own));
  if (entry.type !== 'act' || entry.actor === 'narrator') return entry;
  return { ...entry, actor: at(seats, entry.actor) };
}

function remarkIn<Said extends Remark>(seats: readonly Seat[], said: Said): Said | null {
  const to = 'to' in said.words ? said.words.to : undefined;
  const isHere = seats.includes(said.seat) && (to === undefined || seats.includes(to));
  return isHere ? renumbered(said, (seat) => seats.indexOf(seat)) : null;
}

function renumbered<Said extends Remark>(said: Said, numberOf: (seat: Seat) => Seat): Said {
  const { seat, words } = said;
  const to = 'to' in words && words.to !== undefined && { to: numberOf(words.to) };
  return { ...said, seat: numberOf(seat), words: { ...words, ...to } };
}

/** The frames of a match in heats, cut down to those of one heat. */
export function heatFrames(frames: readonly Frame[], index: number): Frame[] {
  const own: Frame[] = [];
  for (const frame of frames) {
    const heat = (frame.match as HeatsMatch).state.heats[index];
    if (!heat) continue;
    let last = own.at(-1);
    if (last?.match.game.outcome(last.match.state)) break;
    const step = heatStep(frame, index, last?.match);
    if (!last || last.match.state !== heat.state || step.events.length > 0) {
      last = { ...step, at: frame.at, remarks: [] };
    } else own.pop();
    const remarks = frame.remarks.flatMap((said) => remarkIn(heat.seats, said) ?? []);
    own.push({ ...last, remarks: [...last.remarks, ...remarks] });
  }
  return own;
}
