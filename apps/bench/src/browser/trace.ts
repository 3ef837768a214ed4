/** One event of a Chromium trace. Times are in microseconds. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
}

export const TRACE_CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
/** A page sets this mark during the trace, to show which thread is its main one. */
export const MAIN_THREAD_MARK = 'main thread';

/**
 * The main thread's milliseconds for each frame that it drew: the task that drew the frame, and
 * every task since the frame before.
 */
export function frameTimes(events: readonly TraceEvent[]): number[] {
  const mark = events.find(({ name }) => name === MAIN_THREAD_MARK);
  const onMainThread = events
    .filter(({ pid, tid }) => pid === mark?.pid && tid === mark.tid)
    .toSorted((a, b) => a.ts - b.ts);
  const commits = onMainThread.filter(({ name }) => name === 'Commit');
  const frames: number[] = [];
  let busy = 0;
  let lastEnd = 0;
  for (const { name, ts, dur = 0 } of onMainThread) {
    if (name !== 'RunTask' || ts < lastEnd) continue;
    busy += dur;
    lastEnd = ts + dur;
    if (!commits.some((commit) => commit.ts >= ts && commit.ts < lastEnd)) continue;
    frames.push(busy / 1000);
    busy = 0;
  }
  return frames;
}
