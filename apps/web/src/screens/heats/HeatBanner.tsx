import { at, currentHeats, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/heats.ts';
import type { Showing } from '../showing/showing.ts';
import { HeatPicker } from './HeatPicker.tsx';
import { heatName, ownResult, wentOutText } from './text.ts';
import './heat-banner.css';

interface Props {
  readonly showing: Showing;
  /** The table's seat of this device's player, or -1. */
  readonly me: Seat;
}

/** On a phone: which heat this is or, for someone with none to play, which to watch. */
export function HeatBanner({ showing: { heats, everyone, seat }, me }: Props): ReactNode {
  const { send } = useTable();
  if (!heats || heats.phase.name === 'draw') return null;
  if (heats.phase.name === 'over') {
    const wentOut = wentOutText(heats, me);
    return wentOut && <p className="heat-banner">{wentOut}</p>;
  }
  const name = heatName(heats, heats.shown);
  if (!heats.areMany) return <p className="heat-banner">{name}</p>;
  if (seat >= 0) return <p className="heat-banner">{t('playing', { heat: name })}</p>;
  return (
    <div className="heat-watching">
      <p role="status">{ownResult(heats, me, everyone)}</p>
      <HeatPicker
        summary={heats}
        everyone={everyone}
        offered={currentHeats(heats).filter((heat) => !at(heats.heats, heat).winners)}
        shown={heats.shown}
        onPick={(heat) => void send({ type: 'follow', heat })}
      />
    </div>
  );
}
