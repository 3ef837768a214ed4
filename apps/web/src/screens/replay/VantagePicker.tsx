import { at, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { t } from '../../locales/replay.ts';
import { Button } from '../../ui/Button.tsx';
import type { Cast } from '../../ui/cast.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { NameTag } from '../../ui/NameTag.tsx';
import './vantage-picker.css';

/** Whose knowledge is on show: everyone's together, the table's, or one seat's. */
export type Vantage = 'secrets' | 'table' | Seat;

interface Props {
  readonly cast: Cast;
  readonly vantage: Vantage;
  onPick(vantage: Vantage): void;
  /** One more button, in the same row. */
  readonly children?: ReactNode;
}

export function VantagePicker({ cast, vantage, onPick, children }: Props): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  const watched = typeof vantage === 'number' && at(cast.people, vantage);
  return (
    <fieldset className="replay-vantages" aria-label={t('vantages.title')}>
      {(['secrets', 'table'] as const).map((each) => (
        <Button key={each} aria-pressed={vantage === each} onClick={() => onPick(each)}>
          {t(`vantages.${each}`)}
        </Button>
      ))}
      <Button
        aria-pressed={watched !== false}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        {watched ? <NameTag name={watched.name} look={watched.look} /> : t('vantages.seat')}
      </Button>
      {children}
      {isChoosing && (
        <Dialog title={t('vantages.whose')} onClose={() => setChoosing(false)}>
          <div className="replay-seats">
            {[...cast.people.entries()].map(([seat, person]) => (
              <Button
                key={seat}
                aria-pressed={vantage === seat}
                onClick={({ currentTarget }) => {
                  onPick(seat);
                  // Closing it this way gives the focus back to the button that opened it.
                  currentTarget.closest('dialog')?.close();
                }}
              >
                <NameTag {...person} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </fieldset>
  );
}
