import { at, type Seat, update } from '@standoff/rules';
import type { Heist, HeistView } from '@standoff/rules/heist';
import { type ReactNode, useState } from 'react';
import { t as common } from '../../locales/common.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import type { Picker } from '../../ui/ring/Ring.tsx';
import { Threats, threatTo } from '../../ui/Threats.tsx';
import type { PhoneProps } from '../screens.ts';
import { Bargain, type Draft } from './parts/Bargain.tsx';
import { aimsOf, Board } from './parts/Board.tsx';
import { Hand } from './parts/Hand.tsx';
import { Jobs } from './parts/Jobs.tsx';
import { keyList, keys } from './parts/keys.ts';
import { MyCards } from './parts/MyCards.tsx';
import { prompt } from './parts/prompt.ts';
import { t } from './t.ts';
import './phone.css';

export function Phone(props: PhoneProps<Heist>): ReactNode {
  const { cast, seat, choices, act } = props;
  const view = withPendingAim(props);
  // It is kept here because the bargain's controls are put away at each bang.
  const [draft, setDraft] = useState<Draft | null>(null);
  const can = (type: string): boolean => choices.some((choice) => choice.type === type);
  if (can('plan')) return <Jobs {...props} />;

  const picker: Picker = {
    label: (target) => (target === seat ? null : common('seat.aimAt', { name: cast.name(target) })),
    allows: (target) => mayAim(choices, target),
    pick: (target) => act({ type: 'aim', target }),
  };
  const talking = can('flee');
  const threat = threatTo(seat, aimsOf(view), cast);
  const table = <Board view={view} cast={cast} me={seat} picker={talking ? picker : undefined} />;

  return (
    <PhoneLayout
      prompt={can('play') ? t('prompt.play') : prompt(view, seat, cast)}
      threat={threat.text}
      keys={keyList()}
      table={table}
    >
      <div className="heist-controls">
        {can('play') ? (
          <Hand {...props} />
        ) : (
          <>
            <Threats cast={cast} {...threat} />
            <div className="heist-secrets">
              <MyCards {...props} />
              {can('propose') && (
                <Bargain
                  {...props}
                  draft={draft?.round === view.round ? draft : null}
                  onDraft={setDraft}
                />
              )}
            </div>
            {talking && <Gun {...props} view={view} />}
          </>
        )}
      </div>
    </PhoneLayout>
  );
}

function mayAim(choices: PhoneProps<Heist>['choices'], target: Seat): boolean {
  return choices.some((choice) => choice.type === 'aim' && choice.target === target);
}

function withPendingAim({ view, seat, pending, choices }: PhoneProps<Heist>): HeistView {
  if (pending?.type !== 'aim' || !mayAim(choices, pending.target)) return view;
  return { ...view, robbers: update(view.robbers, seat, { aim: pending.target }) };
}

function Gun({ view, seat, act }: PhoneProps<Heist>): ReactNode {
  const { aim, staying } = at(view.robbers, seat);
  return (
    <div className="button-row">
      <ConfirmButton
        shortcut={keys.flee}
        sure={t('actions.fleeSure')}
        onConfirm={() => act({ type: 'flee' })}
      >
        {t('actions.flee')}
      </ConfirmButton>
      <Button
        shortcut={keys.holster}
        barred={aim === null}
        onClick={() => act({ type: 'holster' })}
      >
        {t('actions.holster')}
      </Button>
      <Button shortcut={keys.stay} aria-pressed={staying} onClick={() => act({ type: 'stay' })}>
        {t('actions.stay')}
      </Button>
    </div>
  );
}
