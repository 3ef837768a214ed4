import { legacyHookDecode as decodeText } from '@exodus/bytes/encoding-lite.js';
import {
  allSeats,
  at,
  checkSavedMatchSize,
  type Flaw,
  type Frame,
  framesOf,
  type HeatsSummary,
  heatFrames,
  isHeatsView,
  readSavedMatch,
  type SavedMatch,
  SavedMatchError,
  savedMatchLimits,
  verifyMatch,
} from '@standoff/rules';
import { fetchReplay, serverInfo } from '../../connection/api.ts';
import { plainNotes } from '../../games/defaults/replay.ts';
import { manifests } from '../../games/index.ts';
import { loadScreens } from '../../games/load.ts';
import { quipOf } from '../../games/quip.ts';
import { withTiebreakNotes } from '../../games/tiebreak/replay.ts';
import { translated } from '../../locales/catalogue.ts';
import { t } from '../../locales/replay.ts';
import { type Cast, castOf } from '../../ui/cast.ts';
import { type Mark, marksOf } from './marks.ts';
import { type Moment, momentsOf } from './moments.ts';
import { type Reading, viewOf, withKnownLines } from './reading.ts';

const DAY_MS = 24 * 60 * 60 * 1_000;

/** What is watched in one go: a match, or one heat of it. */
export interface Cut extends Reading {
  /** Which heat it is. A match without heats is 0. */
  readonly heat: number;
  readonly moments: readonly Moment[];
  readonly marks: readonly Mark[];
  /** The public view of its best moment, if anyone fell. */
  readonly highlight: object | null;
}

/** A saved match that has passed its check, ready to be watched. */
export interface Replay extends Cut {
  readonly saved: SavedMatch;
  /** Everyone in the match. Without heats it is the `cast`. */
  readonly everyone: Cast;
  /** A match in heats opens at its final, and any other heat can be cut from it. */
  readonly heats: { readonly summary: HeatsSummary; cut(heat: number): Cut } | null;
  /** The head that went with each look. */
  readonly heads: readonly number[];
  /** Null for a file. The expiry is null if the server did not say. */
  readonly link: { readonly id: string; readonly expiresAt: number | null } | null;
}

/** Why there is nothing to watch. */
export interface Failure {
  readonly title: string;
  readonly detail: string;
}

export async function openLink(id: string): Promise<Replay | Failure> {
  const [answer, info] = await Promise.all([fetchReplay(id), serverInfo()]);
  const keptMs = 'body' in info ? info.body.replayMs : null;
  if ('error' in answer) {
    if (answer.error !== 'notFound' || keptMs === null) {
      const cause = answer.error === 'tooManyRequests' ? answer.error : 'offline';
      return { title: t('link.failed'), detail: t(`link.${cause}`) };
    }
    const count = Math.round(keptMs / DAY_MS);
    return { title: t('link.gone'), detail: t('link.goneWhy', { count }) };
  }
  const opened = await open(async () => answer.body);
  if (!('saved' in opened)) return opened;
  return { ...opened, link: { id, expiresAt: keptMs && opened.saved.endedAt + keptMs } };
}

export function openFile(file: Blob): Promise<Replay | Failure> {
  return open(async () => {
    checkSavedMatchSize(file.size);
    return decodeText(await file.arrayBuffer());
  });
}

async function open(read: () => Promise<string>): Promise<Replay | Failure> {
  let saved: SavedMatch;
  try {
    saved = readSavedMatch(await read());
  } catch (error) {
    // The browser's own errors come from a folder, or a file that has since moved.
    if (!(error instanceof SavedMatchError || error instanceof DOMException)) throw error;
    const detail = error instanceof SavedMatchError ? causeText(error) : t('causes.unreadable');
    return { title: t('cannotOpen'), detail };
  }
  const verdict = verifyMatch(saved);
  if (!verdict.ok) return { title: t('tampered'), detail: flawText(verdict) };

  const [{ screens }, own] = await translated(
    Promise.all([loadScreens(saved.game), manifests[saved.game].loadReplayNotes?.()]),
  );
  const notes = withTiebreakNotes(own?.notes ?? plainNotes);
  const people = saved.seats.map(({ name, look, bot }) => ({ name, look, isBot: bot !== null }));
  const heads = allSeats(savedMatchLimits.looks).map(
    (look) => saved.seats.find((seat) => seat.look === look)?.head ?? look,
  );
  const whole = { saved, everyone: castOf(people), heads, link: null };
  const frames = framesOf(saved);
  const summary = viewOf(at(frames, frames.length - 1));
  if (!isHeatsView(summary)) {
    return { ...whole, ...cutOf(frames, { screens, notes, cast: whole.everyone }, 0), heats: null };
  }
  const cut = (heat: number): Cut => {
    const cast = castOf(at(summary.heats, heat).seats.map((seat) => at(people, seat)));
    return cutOf(heatFrames(frames, heat), { screens, notes, cast }, heat);
  };
  return { ...whole, ...cut(summary.heats.length - 1), heats: { summary, cut } };
}

function cutOf(frames: readonly Frame[], reading: Reading, heat: number): Cut {
  const moments = momentsOf(frames.map(withKnownLines));
  const highlight = moments.at(-1)?.story.best?.view ?? null;
  return { ...reading, heat, moments, marks: marksOf(moments, reading), highlight };
}

/** What the narrator said at a moment, as the table heard it. */
export function quipAt({ story, frame }: Moment, { saved, cast, heat }: Replay): string | null {
  return quipOf(story.remark, {
    game: frame.match.game,
    cast,
    earlier: (saved.earlier ?? 0) + heat,
  });
}

function causeText({ cause, field }: SavedMatchError): string {
  if (field) return t('causes.damagedAt', { field });
  return t(`causes.${cause}`, { most: savedMatchLimits.bytes / 2 ** 20 });
}

function flawText(flaw: Flaw): string {
  switch (flaw.wrong) {
    case 'seed':
      return t(`flaws.${flaw.part}`);
    case 'deal':
      return t('flaws.deal', { number: flaw.index + 1 });
    case 'log':
      if (flaw.reason === 'unfinished') return t('flaws.unfinished');
      return t('flaws.log', { number: flaw.index + 1 });
    case 'result':
      return t('flaws.result');
  }
}
