import { type Frame, type GameTypes, isAddressed, type Remark, type Seat } from '@standoff/rules';
import type { Observation, ReplayNotes } from '../../games/replay.ts';
import type { GameScreens } from '../../games/screens.ts';
import type { Cast } from '../../ui/cast.ts';

/** All that it takes to put a saved match into words. */
export interface Reading {
  readonly screens: GameScreens;
  readonly notes: ReplayNotes;
  readonly cast: Cast;
}

export function viewOf({ match: { game, state } }: Pick<Frame, 'match'>): object {
  return game.publicView(state);
}

export function observationOf(
  frame: Pick<Frame, 'match'>,
  seat: Seat,
  view = viewOf(frame),
): Observation<GameTypes> {
  const { game, state } = frame.match;
  return { view, mine: game.privateView(state, seat), seat };
}

export function wordsOf({ words }: Remark, { screens, cast }: Reading): string {
  if ('text' in words) return words.text;
  const to = isAddressed(words.line) && words.to !== undefined ? cast.name(words.to) : null;
  return screens.lineText(words.line, to);
}

/** A file may hold a line that its game does not have, and that nobody could have said. */
export function withKnownLines(frame: Frame): Frame {
  if (frame.remarks.length === 0) return frame;
  const lines = frame.match.game.lines?.(viewOf(frame)) ?? [];
  const remarks = frame.remarks.filter(
    ({ words }) => 'text' in words || lines.includes(words.line),
  );
  return { ...frame, remarks };
}
