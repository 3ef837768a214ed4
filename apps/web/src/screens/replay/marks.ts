import { allSeats, at, type GameTypes, type Remark, type Seat } from '@standoff/rules';
import type { Claim } from '../../games/replay.ts';
import { t } from '../../locales/replay.ts';
import type { Moment } from './moments.ts';
import { observationOf, type Reading, viewOf, wordsOf } from './reading.ts';

/** A moment worth going back to. */
export interface Mark {
  readonly kind: 'fall' | 'bluff';
  readonly seat: Seat;
  /** The first and last moments for which it holds. */
  readonly from: number;
  readonly to: number;
  /** What the seat did, without their name, in the language and theme of the moment. */
  text(): string;
}

/** Every fall and bluff of a match, in order. */
export function marksOf(moments: readonly Moment[], reading: Reading): Mark[] {
  const views = moments.map(({ frame }) => viewOf(frame));
  return [
    ...deedMarks(moments),
    ...lies(moments, views, reading),
    ...allSeats(reading.cast.people.length).flatMap((seat) =>
      feints(moments, views, seat, reading),
    ),
  ].toSorted((a, b) => a.from - b.from);
}

function deedMarks(moments: readonly Moment[]): Mark[] {
  return moments.flatMap(({ frame, events }, index) =>
    events
      .flatMap((event) => frame.match.game.deeds?.(event) ?? [])
      .flatMap(({ kind, seat }): Mark[] => {
        if (kind !== 'fell' && kind !== 'bluffed') return [];
        const text = (): string => t(`marks.${kind}`);
        return [{ kind: kind === 'fell' ? 'fall' : 'bluff', seat, from: index, to: index, text }];
      }),
  );
}

/** A lie stands from when it is told until the end of the round that proves it false. */
function lies(moments: readonly Moment[], views: readonly object[], reading: Reading): Mark[] {
  const roundEnds = roundEndsOf(views.map(reading.screens.progress));
  const marks: Mark[] = [];
  // Keyed by who said what of whom, so that a line said over and over is one claim.
  const open = new Map<
    string,
    { claim: Claim<GameTypes>; seat: Seat; from: number; said: Remark }
  >();
  const standsUntil = new Map<string, number>();

  for (const [index, { frame, remark }] of moments.entries()) {
    const view = at(views, index);
    if (remark && 'line' in remark.words) {
      const { seat, words } = remark;
      const key = `${seat} ${words.line} ${words.to}`;
      const claim = { line: words.line, to: words.to, view };
      if (!open.has(key) && index > (standsUntil.get(key) ?? -1))
        open.set(key, { claim, seat, from: index, said: remark });
    }
    for (const [key, { claim, seat, from, said }] of open) {
      const isLie = reading.notes.isLie(claim, observationOf(frame, seat, view));
      if (isLie !== null) open.delete(key);
      if (!isLie) continue;
      const to = at(roundEnds, index);
      standsUntil.set(key, to);
      const text = (): string => t('marks.lied', { words: wordsOf(said, reading) });
      marks.push({ kind: 'bluff', seat, from, to, text });
    }
  }
  return marks;
}

/** For each moment, the last one of its round. */
function roundEndsOf(rounds: readonly string[]): number[] {
  const ends = [...rounds.keys()];
  for (let index = rounds.length - 2; index >= 0; index--) {
    if (rounds[index] === rounds[index + 1]) ends[index] = at(ends, index + 1);
  }
  return ends;
}

function feints(
  moments: readonly Moment[],
  views: readonly object[],
  seat: Seat,
  { notes }: Reading,
): Mark[] {
  const marks: Mark[] = [];
  for (const [index, { frame }] of moments.entries()) {
    const text = (): string => notes.feint?.(observationOf(frame, seat, at(views, index))) ?? '';
    if (!text()) continue;
    const last = marks.at(-1);
    if (last?.to === index - 1 && last.text() === text())
      marks.splice(-1, 1, { ...last, to: index });
    else marks.push({ kind: 'bluff', seat, from: index, to: index, text });
  }
  return marks;
}
