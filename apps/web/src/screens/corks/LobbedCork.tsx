import type { CSSProperties, ReactNode } from 'react';
import { t } from '../../locales/lobby.ts';
import { BurstShape } from '../../ui/Burst.tsx';
import { colourOf } from '../../ui/puppet/coats.ts';
import { CorkShape } from './CorkShape.tsx';
import type { Lob } from './lob.ts';
import { type CorkShot, FLIGHT_MS } from './useCorks.ts';
import './lob.css';

interface Props {
  readonly shot: CorkShot;
  readonly lob: Lob;
  /** The shooter's. */
  readonly look: number;
}

/** For use inside an SVG: an aim over the heads of the line-up, the cork on it, and where it lands. */
export function LobbedCork({ shot, lob, look }: Props): ReactNode {
  const { start, end, rise } = lob;
  const bend = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 2 * rise };
  const path = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  const flight = {
    '--flight': `${FLIGHT_MS}ms`,
    '--start': `translate(${start.x - end.x}px, ${start.y - end.y}px)`,
    '--rise': `${-rise}px`,
    '--onward': Math.sign(end.x - start.x),
  } as CSSProperties;
  return (
    <g className="lob" data-stage={shot.stage} style={flight}>
      <path className="lob-line" d={path} stroke="var(--ink)" strokeWidth="8.5" />
      <path className="lob-line" d={path} stroke={colourOf(look)} strokeWidth="5" />
      {shot.stage !== 'aiming' && (
        <g transform={`translate(${end.x} ${end.y})`}>
          {shot.stage === 'landed' && <Pop />}
          <g className="lob-across">
            <g className="lob-up">
              <g className="lob-spin">
                <g transform="scale(.55)">
                  <CorkShape />
                </g>
              </g>
            </g>
          </g>
        </g>
      )}
    </g>
  );
}

function Pop(): ReactNode {
  return (
    <g transform="translate(0 -26) rotate(-8)">
      <g className="lob-pop">
        <g transform="scale(1.05 .75)" stroke="var(--ink)" strokeWidth="4" strokeLinejoin="round">
          <BurstShape fill="var(--paper)" />
        </g>
        <text className="display" y="7" fill="var(--red)" fontSize="21" textAnchor="middle">
          {t('corks.pop')}
        </text>
      </g>
    </g>
  );
}
