import { at } from '@standoff/rules';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { t } from '../../locales/replay.ts';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { MarkSign } from './MarkSign.tsx';
import { clockText } from './moments.ts';
import type { Replay } from './open.ts';
import { viewOf } from './reading.ts';
import type { Playback } from './usePlayback.ts';
import './timeline.css';

const glyphs = {
  play: 'M6 3l15 9-15 9z',
  pause: 'M5 3h5v18H5zm9 0h5v18h-5z',
  back: 'M4 4h3.5v16H4zm16 0v16L9 12z',
  forward: 'M16.5 4H20v16h-3.5zM4 4l11 8-11 8z',
};

interface Props {
  readonly replay: Replay;
  readonly playback: Playback;
  /** Goes at the end of the buttons. */
  readonly children: ReactNode;
}

export function Timeline({ replay, playback, children }: Props): ReactNode {
  const { moments, screens } = replay;
  const { index, isPlaying, speed, seek } = playback;
  const last = moments.length - 1;
  const moment = at(moments, index);
  const time = clockText(moment.at);
  return (
    <>
      <div className="replay-track" style={{ '--played': index / last } as CSSProperties}>
        <Signs replay={replay} />
        <input
          type="range"
          aria-label={t('timeline')}
          aria-valuetext={`${time}, ${screens.progress(viewOf(moment.frame))}`}
          max={last}
          value={index}
          onChange={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div className="replay-transport">
        <Key repeatable does="back" barred={index === 0} onClick={() => seek(index - 1)} />
        <Key does={isPlaying ? 'pause' : 'play'} tone="main" onClick={playback.toggle} />
        <Key repeatable does="forward" barred={index === last} onClick={() => seek(index + 1)} />
        <span className="replay-clock">
          {time} <span className="muted">/ {clockText(at(moments, last).at)}</span>
        </span>
        <Button repeatable aria-label={t('speed', { speed })} onClick={playback.nextSpeed}>
          {speed}×
        </Button>
        {children}
      </div>
    </>
  );
}

function Key({ does, ...button }: ButtonProps & { readonly does: keyof typeof glyphs }): ReactNode {
  return (
    <Button aria-label={t(does)} title={t(does)} {...button}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={glyphs[does]} fill="currentColor" />
      </svg>
    </Button>
  );
}

/** The marks along the track: one of a kind to each hundredth of it, however many there are. */
const Signs = memo(function Signs({ replay: { moments, marks } }: Pick<Props, 'replay'>) {
  const places = new Map(
    marks.map(({ kind, from }) => {
      const percent = (100 * from) / (moments.length - 1);
      return [`${kind}${Math.round(percent)}`, { kind, percent }];
    }),
  );
  return (
    <div className="replay-signs">
      {[...places].map(([key, { kind, percent }]) => (
        <span key={key} style={{ left: `${percent}%` }}>
          <MarkSign kind={kind} />
        </span>
      ))}
    </div>
  );
});
