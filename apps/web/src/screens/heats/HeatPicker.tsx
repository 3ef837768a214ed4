import { at, type HeatsSummary } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { t } from '../../locales/heats.ts';
import { Button } from '../../ui/Button.tsx';
import type { Cast } from '../../ui/cast.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { heatName } from './text.ts';
import './heat-picker.css';

interface Props {
  readonly summary: HeatsSummary;
  readonly everyone: Cast;
  readonly offered: readonly number[];
  readonly shown: number;
  onPick(heat: number): void;
}

/** Says which heat is on show, and offers the others by their players' names. */
export function HeatPicker({ summary, everyone, offered, shown, onPick }: Props): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <Button className="heat-picker" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        {t('watching', { heat: heatName(summary, shown) })}
      </Button>
      {isChoosing && (
        <Dialog title={t('watch')} onClose={() => setChoosing(false)}>
          <div className="heat-choices">
            {offered.map((heat) => (
              <Button
                key={heat}
                aria-pressed={heat === shown}
                onClick={({ currentTarget }) => {
                  onPick(heat);
                  // Closing it this way gives the focus back to the button that opened it.
                  currentTarget.closest('dialog')?.close();
                }}
              >
                {heatName(summary, heat)}{' '}
                <small>{everyone.names(at(summary.heats, heat).seats)}</small>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
